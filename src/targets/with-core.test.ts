import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { check } from '../campaign/check/check.ts';
import { filesToRun, run } from '../campaign/run/run.ts';
import { loadScenario } from '../campaign/scenarios.ts';
import { judged } from '../campaign/trial.ts';
import { summarise } from '../history/summary.ts';
import { troublesPlugins } from '../scenario/plugins.ts';
import { withEngine } from '../sim/engine.ts';
import { play } from '../world/play.ts';
import { frameworks, loadTarget } from './load.ts';
import { judgedClean, played } from './play.fixture.ts';

// `npm run test:adapters` makes the whole sweep, which takes minutes.
const isSweep = process.env.SWEEP === '1';
/** The report on the frameworks plays every scenario as written, so the sweep does not do that again. */
const sample = filesToRun().filter((file) => /(display-name|same-tool-call-id|cut-stream)\.yaml$/.test(file));
/** A framework brings its own model function, runner and tools. */
const isOfPlugins = (file) => troublesPlugins(loadScenario(file));
/** These take seconds each, so they are played only as written. */
const long =
  /(hundreds-of-tools-at-once|queue-for-one-slot|runaway|resume-finishes|under-the-backstop)\.yaml$/;
/** A framework's own prompt and schemas cost tokens too, so its child gets fewer turns here. */
const countsTokens = /drain-keeps-the-tokens\.yaml$/;
const short = (isSweep ? filesToRun() : sample).filter(
  (file) => !long.test(file) && !countsTokens.test(file) && !isOfPlugins(file),
);
const runs = isSweep ? 200 : 8;

const out = mkdtempSync(join(tmpdir(), 'handback-with-core-'));
afterAll(() => rmSync(out, { recursive: true }));

/** What a run came to, less the texts, which hold ids and a framework's own words. */
async function outcomeOf(scenario, name) {
  const target = await loadTarget(name);
  const { history } = await withEngine((engine) => play(engine, scenario, target, { seed: 1 }));
  const summary = summarise(history);
  for (const call of Object.values(summary.calls)) call.text = null;
  // An adapter also stores its framework's own items, so a fault at every nth write falls at other times.
  if (scenario.store?.outages?.some(({ every }) => every > 1)) {
    for (const call of Object.values(summary.calls)) call.settledAtMs = null;
    for (const round of summary.rounds) round.endedAtMs = null;
  }
  return { ...summary, failed: judged(history).failed, inconclusive: history.inconclusive };
}

describe.each(frameworks.map((name) => `${name}+core`))('%s', { timeout: 900_000 }, (target) => {
  test.each(sample)('meets the expectations of %s', async (file) => {
    const { scenarios } = await run({ target, paths: [file] });
    expect(scenarios).toMatchObject([{ unmet: [], violations: [], unsupported: null, inconclusive: null }]);
  });

  test.each(short)('does as the bare core does in %s, with streaming the other way', async (file) => {
    const written = loadScenario(file);
    const scenario = { ...written, host: { ...written.host, streaming: written.host?.streaming === false } };
    expect(await outcomeOf(scenario, target)).toEqual(await outcomeOf(scenario, 'core'));
  });

  test(`passes ${runs} generated runs`, async () => {
    const result = await check({ target, runs, seed: 1, out });
    expect(result).toMatchObject({ failures: [], inconclusive: [], runs, ok: true });
  });

  test('knows the wrap-up of an agent that has no tools', async () => {
    const insists = { delegates: [], script: [{ repeat: 5, calls: [{ delegate: 'worker' }] }] };
    const calls = [[{ delegate: 'worker', as: 'a' }], [{ resume: 'a' }]];
    const nested = { top: { script: calls.map((each) => ({ calls: each })) }, worker: insists };
    const alone = { top: { ...insists, maxModelCalls: 2 }, worker: {} };
    for (const agents of [nested, alone]) {
      const scenario = { limits: { maxModelCalls: 2 }, agents };
      const wrapUps = ({ history }) => history.modelCalls.map(({ wrapUp }) => wrapUp);
      const inFramework = await played(await loadTarget(target), scenario);
      expect(inFramework).toMatchObject(judgedClean);
      expect(wrapUps(inFramework)).toEqual(wrapUps(await played(await loadTarget('core'), scenario)));
    }
  });

  test('fails when the core loses a guard', async () => {
    const { scenarios } = await run({
      target,
      paths: ['scenarios/crossed-replies.yaml'],
      without: ['call-id'],
    });
    expect(scenarios[0].invariants.correlation).toBe('fail');
  });
});
