import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../src/index.ts';

// The search reaches few of these in a million runs, and most need a rule of their own in the judge or the core.
const folder = join(import.meta.dirname, 'corners');

test.each(readdirSync(folder))('the core is judged, and holds, in %s', async (file) => {
  const { scenarios } = await run({ paths: [join(folder, file)] });
  expect(scenarios).toMatchObject([{ unmet: [], violations: [], unsupported: null, inconclusive: null }]);
});
