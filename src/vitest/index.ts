import { type TestContext, test } from 'vitest';
import { type CheckOptions, check } from '../campaign/check.ts';
import { fromHere } from '../campaign/command.ts';
import type { Result } from '../campaign/result.ts';
import { filesToRun, run } from '../campaign/run.ts';
import type { Options } from '../campaign/setup.ts';
import { renderTerminal } from '../report/terminal.ts';

interface TestOptions extends Pick<Options, 'target' | 'without' | 'allow' | 'seed'> {
  /** For each test, in real milliseconds. The default is vitest's. */
  timeout?: number;
}

export type ScenarioTestOptions = TestOptions;
export type PropertyTestOptions = TestOptions & Pick<CheckOptions, 'paths' | 'runs' | 'out'>;

/** A test that times out is abandoned, so the next one is held back until the real globals have returned. */
function during<T>(
  { signal, onTestFinished }: TestContext,
  start: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const work = start(signal);
  onTestFinished(async () => void (await Promise.allSettled([work])));
  return work;
}

function demandOk(result: Result): void {
  if (!result.ok) throw new Error(`\n${renderTerminal(result, { colour: false })}`);
}

/**
 * One test for each scenario file in `paths`, or for each built-in incident. One that the target cannot express
 * is skipped, unless all are: that fails the last test.
 */
export function testScenarios(
  paths: string | readonly string[] = [],
  { timeout, ...options }: ScenarioTestOptions = {},
): void {
  const files = filesToRun([paths].flat());
  const unsupported = new Set<string>();
  for (const file of files) {
    test(fromHere(file), { timeout }, async (context) => {
      const result = await during(context, (signal) => run({ ...options, paths: [file], signal }));
      const reason = result.scenarios[0]?.unsupported;
      if (reason) unsupported.add(file);
      const nothingRan = unsupported.size === files.length;
      if (reason && !nothingRan) context.skip(reason);
      demandOk(result);
    });
  }
}

/** One test that searches generated scenarios, or other timings of those in `paths`, as `handback check` does. */
export function testProperty(name: string, { timeout, ...options }: PropertyTestOptions = {}): void {
  test(name, { timeout }, async (context) => {
    demandOk(await during(context, (signal) => check({ ...options, signal })));
  });
}
