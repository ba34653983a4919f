import { expect, test } from 'vitest';
import { z } from 'zod';
import { resolveLimits } from '../../core/limits.ts';
import { generateScenario } from '../../scenario/generate/index.ts';
import { asksTooMuch } from '../../scenario/generate/repertoire.ts';
import { withEngine } from '../../sim/engine.ts';
import { coreTarget } from '../../targets/core.ts';
import { loop, specOf } from '../../targets/loop.fixture.ts';
import { promptTarget } from '../../targets/prompt/preset.ts';
import { loopTarget, scratchFolder } from '../loop.fixture.ts';
import { trial } from '../trial.ts';
import { repertoireOf } from './audition.ts';
import { casesOf } from './cases.ts';
import { check } from './check.ts';

const learn = (target) => withEngine((engine) => repertoireOf(engine, target));
const sample = (repertoire) => Array.from({ length: 300 }, (_, seed) => generateScenario(seed, repertoire));
const callsOf = (agent) => agent.script.flatMap(({ calls = [] }) => calls);

test('the core can play everything, so its scenarios are those of any other campaign', async () => {
  expect(sample(await learn(coreTarget()))).toEqual(sample({}));
});

test.each([
  ['no tool at all', { tools: [] }],
  ['a tool for children only', { tools: ['worker', 'helper', 'scout'] }],
  ['a tool for one child', { tools: ['lead', 'helper'] }],
  ['one child that can delegate', { nests: ['helper'] }],
])('with %s, check discards no run', async (_, abilities) => {
  const result = await check({ target: loopTarget(abilities), runs: 100, seed: 1, out: scratchFolder() });
  expect(result).toMatchObject({ runs: 100, unsupported: 0 });
});

test('check does not pass a target whose agents have none of the tools that it lists', async () => {
  const tools = [
    { ...specOf('ask', { task: z.string() }), run: ({ task }, signal) => loop(task, [], signal) },
  ];
  const target = promptTarget({
    prompt: (text, signal) => loop(text, tools, signal),
    subAgents: 'ask',
    tools: [{ name: 'search', run() {} }],
  });
  const { inconclusive } = await check({ target, runs: 20, seed: 1, out: scratchFolder() });
  expect(inconclusive[0].cause).toContain('has any of `tools`');
});

test('what a target can play is still generated', async () => {
  const target = { ...loopTarget({ tools: ['reviewer'], nests: ['helper'] }), roles: ['reviewer'] };
  const agents = sample(await learn(target)).flatMap(({ agents }) => agents);
  const whoCalls = (verb) =>
    new Set(agents.filter((a) => callsOf(a).some((c) => c[verb])).map(({ id }) => id));
  expect(whoCalls('tool')).toEqual(new Set(['reviewer']));
  expect(whoCalls('delegate')).toEqual(new Set(['lead', 'helper']));
  expect(whoCalls('wait')).toEqual(new Set());
});

test('a target with bounds of its own gets no limits, and a top agent that fits its budget', async () => {
  const repertoire = await learn(loopTarget({ maxModelCalls: 2 }));
  for (const scenario of sample(repertoire)) {
    expect(scenario.limits).toBeUndefined();
    expect(asksTooMuch(scenario, repertoire)).toBe(false);
  }
  const tooLong = { agents: [{ id: 'lead', script: [{ repeat: 2, calls: [{ tool: 'search' }] }] }] };
  expect(asksTooMuch(tooLong, repertoire)).toBe(true);
});

test('a limit is generated for a target whose promise follows it', async () => {
  const target = { ...loopTarget(), promises: ({ roundCap }) => ({ roundCap, maxModelCalls: 9 }) };
  const limits = sample(await learn(target)).flatMap(({ limits = {} }) => Object.keys(limits));
  expect(new Set(limits)).toEqual(new Set(['roundCap', 'handOverReserve']));
  for (const { limits } of sample(await learn(target))) expect(() => resolveLimits(limits)).not.toThrow();
});

test('a loop that nothing ends is found, and is played only once', async () => {
  const target = loopTarget({ flaw: 'no budget' });
  const { failures } = await check({ target, runs: 8, seed: 1, out: scratchFolder() });
  expect(failures[0]).toMatchObject({ invariant: 'bounded-spend', firstRun: 0 });
  const caseOf = casesOf(1, await learn(target), []);
  const loops = (run) => JSON.stringify(caseOf({ run }).scenario.agents).includes('forever');
  expect([...Array(200).keys()].filter(loops)).toEqual([0]);
});

test.each(['one level too many', 'one timeout for all', 'deadline ignored'])(
  "the search goes to a program's own limits, and finds: %s",
  async (flaw) => {
    const target = loopTarget({ flaw, nests: 'all' });
    const caseOf = casesOf(1, await learn(target), []);
    const stories = [...Array(600).keys()]
      .map((run) => caseOf({ run }))
      .filter(({ scenario }) => scenario.name === 'story');
    const isFound = await withEngine(async (engine) => {
      for (const { scenario } of stories)
        if ((await trial(engine, scenario, target, { seed: 1 }, () => false)).failed.length > 0) return true;
      return false;
    });
    expect(isFound).toBe(true);
  },
);
