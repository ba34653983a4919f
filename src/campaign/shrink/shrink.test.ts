import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HEALTHY, project } from '../../cli/project.fixture.ts';
import { guardNames } from '../../targets/unguarded.ts';
import { check } from '../check/check.ts';
import { filesToRun } from '../run/run.ts';
import { loadScenario, parseScenario } from '../scenarios.ts';
import { jobsOn } from '../workers/jobs.ts';
import { shrinkScenario } from './scenario.ts';

const controlled = filesToRun()
  .map((file) => ({ file, ...loadScenario(file).control }))
  .filter(({ breaks }) => breaks?.length)
  .sort((a, b) => a.without.length - b.without.length || statSync(a.file).size - statSync(b.file).size);

async function expectShortCounterexamples(options) {
  const { failures, inconclusive } = await check({ ...options, seed: 1, out: project().folder });
  expect(inconclusive).toEqual([]);
  expect(failures).not.toEqual([]);
  for (const { scenario, invariant, replay, fixed } of failures) {
    expect(scenario.trimEnd().split('\n').length, scenario).toBeLessThanOrEqual(40);
    expect(replay.invariants[invariant]).toBe('fail');
    expect(fixed?.ok, scenario).toBe(true);
    const { without, breaks } = parseScenario(scenario).control;
    expect([without.toSorted(), breaks]).toEqual([options.without.toSorted(), [invariant]]);
  }
}

/** For the guards that no built-in control names. */
const OTHER_SCENARIOS = {
  'timer-release': HEALTHY,
  'result-size': `limits: { maxResultChars: 100 }${HEALTHY.replace('takes: 10s', 'size: 5000')}`,
  inbox: `limits: { maxWait: 1s }${HEALTHY}events: [{ at: 1m, do: prompt }]`,
};

function scenarioFor(guard) {
  const text = OTHER_SCENARIOS[guard];
  if (text) return { file: project({ 'a.yaml': text }).folder, without: [guard] };
  return controlled.find(({ without }) => without.includes(guard));
}

test.each(guardNames)('without %s, its own scenario shrinks to one that fits on a screen', async (guard) => {
  const { file, without } = scenarioFor(guard);
  await expectShortCounterexamples({ paths: [file], without, runs: 1 });
});

// About one run in five fails without these, so any seed finds them.
test.each(['recovery', 'shown-once'])('without %s, a run of the search shrinks as far', (guard) =>
  expectShortCounterexamples({ without: [guard], runs: 60 }),
);

test('a given scenario shrinks to its cause', async () => {
  const { folder } = project({
    'a.yaml': `
limits: { maxModelCalls: 77, maxDepth: 3 }
agents:
  top:
    script:
      - { takes: 7s, repeat: 5, calls: [{ tool: search, takes: 2s }, { delegate: other, as: first }] }
      - { says: Hello, calls: [{ wait: first }, { delegate: worker, start: { takes: 3s, fault: refuse } }] }
  other: { script: [{ takes: 3s, calls: [{ delegate: worker }] }] }
  worker: { name: Worker, script: [{ takes: 10s }] }
events: [{ at: 2h, do: prompt }]`,
  });
  const { failures } = await check({
    paths: [join(folder, 'a.yaml')],
    without: ['not-started'],
    runs: 1,
    out: folder,
  });
  const { name, control, ...rest } = parseScenario(
    failures.find(({ invariant }) => invariant === 'bounded-wait').scenario,
  );
  expect(Object.keys(rest)).toEqual(['agents', 'expect']);
  // No child runs in it, before or after the fix, and it must still be judged.
  expect(rest.expect).toEqual({ totals: { children: 0 } });
  expect(rest.agents.flatMap(({ script }) => script)).toMatchObject([
    { calls: [{ delegate: expect.any(String) }] },
  ]);
});

test('a duration moves into the script, and only a tie stays in the schedule', async () => {
  const failing = parseScenario(`
agents: { top: { script: [{}] } }
schedule: { top/turn 1: { takes: 61234ms, tie: -3 }, top/turn 2: { takes: 5s } }`);
  const fails = async ({ agents, schedule }) => {
    const { takes = agents[0].script[0]?.takes, tie } = schedule?.['top/turn 1'] ?? {};
    return takes >= 60_000 && tie < 0;
  };
  const { agents, schedule } = await shrinkScenario(failing, fails, () => false);
  expect(agents[0].script).toEqual([{ takes: 60_000 }]);
  expect(schedule).toEqual({ 'top/turn 1': { tie: -1 } });
});

test.each([
  [0, expect.stringContaining('cut short')],
  [Infinity, undefined],
])('with a budget of %d ms, a counterexample says whether it was cut short', async (budgetMs, about) => {
  const found = { run: 0, scenario: parseScenario(HEALTHY), options: { seed: 1 } };
  const job = { without: ['timer-release'], found, invariant: 'clean-exit', budgetMs };
  const line = { ready() {}, enter() {}, interrupted: () => false };
  const { text } = await jobsOn({ target: 'core', given: [] })('shrink', job, line);
  expect(parseScenario(text).about).toEqual(about);
});
