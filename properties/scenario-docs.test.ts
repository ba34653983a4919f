import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../src/index.ts';
import { scratchFolder } from '../src/scenario/examples.fixture.ts';

const { save } = scratchFolder();
const page = readFileSync(new URL('../docs/scenarios.md', import.meta.url), 'utf8');
const examples = Array.from(page.matchAll(/^```yaml\n(.*?)^```/gms), ([, text], n) =>
  save(`${n}.yaml`, text),
);

test('the examples on the page about scenarios meet their expectations and controls', async () => {
  const { ok, scenarios } = await run({ paths: examples });
  expect(scenarios.flatMap(({ unmet, control }) => [...unmet, ...(control?.unmet ?? [])])).toEqual([]);
  expect(scenarios).toHaveLength(3);
  expect(ok).toBe(true);
});
