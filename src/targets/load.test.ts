import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
// The built files, since Node loads the hooks for a user's file itself, and vitest compiles nothing for it.
import { InputError } from '../../dist/scenario/input-error.js';
import { loadTarget } from '../../dist/targets/load.js';

const folder = mkdtempSync(join(tmpdir(), 'handback-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test.each([
  ['aisdk', {}, /Did you mean "ai-sdk"/],
  ['mastra', { without: ['call-id'] }, /only the core has guards/],
  ['missing.ts', {}, /missing.ts: no such file/],
  [fileOf('throws.mjs', 'throw new Error("No config.")'), {}, /could not be loaded.\s+No config/],
  [fileOf('half.mjs', 'export default { start() {} }'), {}, /it lacks promises, phrase/],
])('a bad target is refused with the cause (%#)', async (name, options, cause) => {
  const error = await loadTarget(name, options).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
});
