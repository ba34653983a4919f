import { pathToFileURL } from 'node:url';
import type * as Suite from './suite.ts';

/** A mutant that is hit this often in one run is in an endless loop. Stryker then makes it throw. */
const HIT_LIMIT = 1_000_000;

/** A mutant that this many tests have reached and not killed has survived. The cap can only lower the score. */
const MOST_TESTS = 800;

const PASSED = 0;
const FAILED = 1;

/** What the instrumented core reads and writes. */
globalThis.__stryker__ ??= {};
const stryker = globalThis.__stryker__;

/** The suite and the core are one bundle, so a mutant of a constant costs an import and not a new process. */
const loadSuite = (key: string): Promise<typeof Suite> => import(`${pathToFileURL('suite.js')}?${key}`);

/** A Stryker test runner that stays in one process, and stops at a mutant's first failure. */
function simulation() {
  let loaded: typeof Suite;
  let tests: Suite.Test[];
  /** Neighbouring mutants tend to fall to the same test, so the latest killer goes first. */
  const lastKill = new Map<Suite.Test, number>();
  let kills = 0;

  function killedBy(test: Suite.Test, failureMessage: string, nrOfTests: number) {
    lastKill.set(test, ++kills);
    return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests };
  }

  return {
    capabilities: () => ({ reloadEnvironment: true }),

    async init() {
      loaded = await loadSuite('');
      tests = loaded.listTests();
    },

    dryRun: () =>
      loaded.withEngine(async (engine) => {
        const results = [];
        for (const test of tests) {
          const { id } = test;
          // A clock that no fake timer touches.
          const beganAt = process.uptime();
          stryker.currentTestId = id;
          const failureMessage = await loaded.failureOf(engine, test);
          const timeSpentMs = (process.uptime() - beganAt) * 1_000;
          results.push({
            id,
            name: id,
            timeSpentMs,
            status: failureMessage ? FAILED : PASSED,
            failureMessage,
          });
        }
        stryker.currentTestId = undefined;
        return { status: 'complete', tests: results, mutantCoverage: stryker.mutantCoverage };
      }),

    async mutantRun({ activeMutant, testFilter }) {
      Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit: HIT_LIMIT });
      const reaching = testFilter && new Set(testFilter);
      const chosen = tests
        .filter(({ id }) => reaching?.has(id) ?? true)
        .slice(0, MOST_TESTS)
        .sort((a, b) => (lastKill.get(b) ?? 0) - (lastKill.get(a) ?? 0));
      // Stryker gives no filter for a mutant of code that runs as the core loads.
      const suite = testFilter ? loaded : await loadSuite(activeMutant.id).catch(String);
      if (typeof suite === 'string') return killedBy(chosen[0], suite, 1);
      return suite.withEngine(async (engine) => {
        for (const [index, test] of chosen.entries()) {
          stryker.hitCount = 0;
          const failure = await suite.failureOf(engine, test).catch(String);
          if (stryker.hitCount > HIT_LIMIT) return { status: 'timeout', reason: `It loops in ${test.id}.` };
          if (failure) return killedBy(test, failure, index + 1);
        }
        return { status: 'survived', nrOfTests: chosen.length };
      });
    },
  };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'simulation', factory: simulation }];
