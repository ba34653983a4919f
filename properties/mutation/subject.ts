import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { SEALED_ENVIRONMENT } from '../../src/world/sandbox/network.ts';
import type * as Bundle from './on-core.ts';
import { failureOf, type Test } from './suite.ts';
import { mutantsIn, reachedSoFar, stepsTaken, switchOn, wasReached, withOwnSwitches } from './switches.ts';

/** A run that takes this many times the steps of the unbroken core is taken to be endless. */
const ENDLESS = 100;

/** Gives a function that loads a new copy of a bundle. Unlike an imported module, a copy can be collected. */
function loaderOf(name: string): () => typeof Bundle {
  const file = resolve(`${name}.js`);
  const run = compileFunction(readFileSync(file, 'utf8'), ['module', 'require'], { filename: file });
  return () => {
    const module = { exports: {} as typeof Bundle };
    run(module, createRequire(file));
    return module.exports;
  };
}

/** Bundles the instrumented core, which is in the working folder, with the world that plays it. */
async function bundle(): Promise<Map<string, number[]>> {
  const mutantsByFile = new Map<string, number[]>();
  async function contentsOf({ path }) {
    const source = await readFile(path, 'utf8');
    const mutants = mutantsIn(source);
    if (mutants.length > 0) mutantsByFile.set(relative('.', path), mutants);
    return { contents: withOwnSwitches(source), loader: 'ts' as const };
  }
  for (const [name, format] of [
    ['on-core', 'cjs'],
    ['on-frameworks', 'esm'],
  ] as const)
    await build({
      entryPoints: [`properties/mutation/${name}.ts`],
      absWorkingDir: process.cwd(),
      outdir: '.',
      bundle: true,
      format,
      platform: 'node',
      banner: { js: "'use strict';" },
      define: { 'import.meta.url': JSON.stringify(pathToFileURL(`${name}.js`)) },
      packages: format === 'cjs' ? 'bundle' : 'external',
      plugins: [{ name: 'switches', setup: (it) => it.onLoad({ filter: /src.core.*\.ts$/ }, contentsOf) }],
    });
  return mutantsByFile;
}

/** The instrumented core, which plays a test with any of its mutants on. */
export async function loadSubject() {
  const mutantsByFile = await bundle();
  // The frameworks read it as they load.
  Object.assign(process.env, SEALED_ENVIRONMENT);
  const loadFrameworks = (): Promise<typeof Bundle> =>
    import(`${pathToFileURL('on-frameworks.js')}?${randomUUID()}`);
  let frameworks = await loadFrameworks();
  switchOn([]);
  const loadCore = loaderOf('on-core');
  let plain = loadCore();
  let latest = { key: '', core: plain };
  const atLoad = reachedSoFar();
  const unbroken = new Map<Test, { steps: number; reached: Uint8Array }>();

  /** A mutant of a constant needs a copy of the core that was loaded with it on. */
  const runsAtLoad = (mutant: number): boolean => atLoad[mutant] === 1;

  function coreWith(mutants: readonly number[]): typeof Bundle {
    const key = mutants.filter(runsAtLoad).join();
    if (key !== '' && key !== latest.key) latest = { key, core: loadCore() };
    return key === '' ? plain : latest.core;
  }

  async function failure(mutants: readonly number[], test: Test): Promise<string | undefined> {
    const limit = ENDLESS * (unbroken.get(test)?.steps ?? Infinity);
    try {
      switchOn(mutants, limit);
      const { withEngine, play, targets } = test.target === 'core' ? coreWith(mutants) : frameworks;
      const { history } = await withEngine((engine) =>
        play(engine, test.scenario, targets[test.target], test.options),
      );
      return stepsTaken() > limit ? 'broken: It never ends.' : failureOf(test, history);
    } catch (error) {
      return `broken: ${error}`;
    }
  }

  async function reload({ target }: Test): Promise<void> {
    switchOn([]);
    if (target !== 'core') frameworks = await loadFrameworks();
    plain = loadCore();
    latest = { key: '', core: plain };
  }

  /** An earlier mutant may have spoilt an object that all runs share. The test then fails with no mutant too. */
  async function ownFailure(mutant: number, test: Test): Promise<string | undefined> {
    const found = await failure([mutant], test);
    if (!found || !(await failure([], test))) return found;
    await reload(test);
    const afresh = await failure([mutant], test);
    await reload(test);
    return (await failure([], test)) ? undefined : afresh;
  }

  return {
    mutantsByFile,
    ownFailure,
    runsAtLoad,
    failure,
    hasJustRun: (mutant: number): boolean => runsAtLoad(mutant) || wasReached(mutant),
    /** Plays a test on the unbroken core, and notes what it reaches. */
    async learn(test: Test): Promise<string | undefined> {
      const found = await failure([], test);
      unbroken.set(test, { steps: stepsTaken(), reached: reachedSoFar() });
      return found;
    },
    reaches: (test: Test, mutant: number): boolean =>
      runsAtLoad(mutant) ? test.target === 'core' : unbroken.get(test)?.reached[mutant] === 1,
    stepsOf: (test: Test): number => unbroken.get(test)?.steps ?? 0,
  };
}

export type Subject = Awaited<ReturnType<typeof loadSubject>>;
