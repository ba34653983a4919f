import { setTimeout as realTimeout } from 'node:timers';
import { expect, test } from 'vitest';
import { HEALTHY, project, REFUSED } from '../../cli/project.fixture.ts';
import { noteOn } from '../../report/view/caveats.ts';
import { coreTarget } from '../../targets/core.ts';
import { loopTarget } from '../loop.fixture.ts';
import { run } from './run.ts';

async function replay(text, options = {}) {
  const result = await run({ paths: [project({ 'a.yaml': text }).folder], ...options });
  return { ...result, ...result.scenarios[0], verdict: result.verdict };
}

const CHILDLESS = 'expect: { totals: { children: 0 } }';

const core = coreTarget();
const coreThat = (act) => ({
  ...core,
  name: 'mine',
  start(world) {
    return core.start(act(world) ?? world);
  },
});

test('expectations that hold leave a scenario green', async () => {
  const expectation =
    'expect: { calls: { a: { status: completed, settledAt: 11s } }, rounds: [{ delivered: [] }] }';
  expect(await replay(HEALTHY + expectation)).toMatchObject({
    verdict: 'held',
    unmet: [],
    expectation: 'checked',
  });
});

test.each([
  ['calls: { a: { settledAt: 12s } }', 'calls.a.settledAt is 11s, and 12s was expected.'],
  ['calls: { a: { child: null } }', 'calls.a.child is a mapping, and null was expected.'],
  ['calls: { a: { text: absent } }', 'calls.a.text does not contain "absent".'],
  ['calls: { "a#2": {} }', 'calls.a#2 was expected, and did not happen.'],
  ['rounds: [{}, {}]', 'rounds[1] was expected, and did not happen.'],
  ['rounds: []', 'There are more rounds than expected: 1, not 0.'],
  ['rounds: [{ delivered: [a] }]', 'rounds[0].delivered is [], and ["a"] was expected.'],
  ['totals: { children: 2 }', 'totals.children is 1, and 2 was expected.'],
  ['invariants: { correlation: fail }', 'invariants.correlation is "pass", and "fail" was expected.'],
])('the expectation %s fails', async (expectation, sentence) => {
  expect(await replay(`${HEALTHY}expect: { ${expectation} }`)).toMatchObject({
    verdict: 'failed',
    unmet: [sentence],
  });
});

test.each([
  ['not-started', 'bounded-wait', 'held'],
  ['partial-kind', 'bounded-wait', 'failed'],
  ['not-started', '', 'failed'],
  ['partial-kind', '', 'held'],
])('a control without %s that breaks [%s] has %s', async (guard, breaks, verdict) => {
  const rest = `expect: { calls: { a: { status: not_started } } }\ncontrol: { without: [${guard}], breaks: [${breaks}] }`;
  expect(await replay(REFUSED + rest)).toMatchObject({
    verdict,
    unmet: [],
    control: { ok: verdict === 'held' },
  });
});

test('an allowed failure is reported and green, and one that has gone is named', async () => {
  const { violations } = await replay(REFUSED, { without: ['not-started'] });
  const allow = violations.map(({ invariant }) => invariant);
  expect(await replay(REFUSED, { without: ['not-started'], allow })).toMatchObject({
    verdict: 'held',
    invariants: { 'bounded-wait': 'fail' },
    allowedButGone: [],
  });
  expect((await replay(`${REFUSED}${CHILDLESS}`, { allow })).allowedButGone).toContain('bounded-wait');
});

test("a target without the core answers to plain expectations, and not to the core's", async () => {
  const target = { ...core, name: 'stock', notice: undefined, contract: undefined };
  const skipped = await replay(`${HEALTHY}expect: { calls: { a: { status: handed_over } } }`, { target });
  expect(skipped).toMatchObject({ verdict: 'held', expectation: 'skipped' });
  expect((await replay(`${HEALTHY}expect: { totals: { children: 2 } }`, { target })).verdict).toBe('failed');
});

test('a program is held to an expected failure of a call', async () => {
  const text = (fault) => `
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }] }
  worker: { script: [{ ${fault} }] }
expect: { calls: { a: { status: failed } } }`;
  const target = loopTarget();
  expect(await replay(text('fault: empty'), { target })).toMatchObject({
    verdict: 'held',
    expectation: 'checked',
  });
  expect((await replay(text(''), { target })).unmet).toEqual([
    'calls.a.status is "completed", and "failed" was expected.',
  ]);
});

test('a run in which nothing was judged is not green', async () => {
  expect((await replay(REFUSED, { target: { ...core, lacks: ['launch'] } })).verdict).toBe('unjudged');
});

test('two runs that differ cannot be judged, and the first difference is named', async () => {
  let runs = 0;
  const target = coreThat((world) => ({
    ...world,
    limits: { ...world.limits, timeout: runs++ ? 2000 : 20_000 },
  }));
  const { verdict, inconclusive } = await replay(HEALTHY, { target: { ...target, resume: undefined } });
  expect(verdict).toBe('unjudged');
  expect(inconclusive).toMatch(/not deterministic.*first that differs.*ended at 11s.*aborted at 3s/);
});

test('a target that throws at the harness is named with its place', async () => {
  const promises = () => {
    throw new Error('No promises');
  };
  const { verdict, inconclusive } = await replay(HEALTHY, { target: { ...core, promises } });
  expect(verdict).toBe('unjudged');
  expect(inconclusive).toMatch(/No promises, from .*run\.test\.ts/);
});

test('a scenario with no delegation is green only if it expects that, and a round began', async () => {
  const text = `agents: { top: {} }\n${CHILDLESS}`;
  expect((await replay('agents: { top: {} }')).verdict).toBe('unjudged');
  expect((await replay(text)).verdict).toBe('held');
  expect((await replay(text, { target: { ...core, start() {} } })).verdict).toBe('unjudged');
});

const escaped = realTimeout;

test('a real timer is named with its place', async () => {
  const { verdict, inconclusive } = await replay(HEALTHY, {
    target: coreThat(() => void escaped(() => {}, 1)),
  });
  expect(verdict).toBe('unjudged');
  expect(inconclusive).toMatch(/real timer.*run\.test\.ts/);
});

test.each([
  ['{}', '{}', 'store: { takes: 1s }', '"store"'],
  ['{}', '{}', 'events: [{ at: 1s, do: crash }]', '"do: crash"'],
  ['{}', '{ fault: cut }', '', '"fault: cut" in the script of "far"'],
  ['{}', '{ takes: 2h }', '', '"takes" of an hour or more in the script of "far"'],
  ['{}', '{}', 'schedule: { top.1.1/turn 1: { takes: 2h } }', 'a turn whose "takes" is an hour or more'],
  ['{ fault: die }', '{}', '', '"start.fault"'],
])('what a remote runner cannot play is named by its key (%#)', async (start, turn, rest, key) => {
  const { unsupported } = await replay(`
agents:
  top: { script: [{ calls: [{ delegate: far, start: ${start} }] }] }
  far: { runner: remote, script: [${turn}] }
${rest}`);
  expect(unsupported).toBe(`"runner: remote" cannot be played with ${key}.`);
});

test('so is the trouble in a plug-in that a target cannot play', async () => {
  const text = `${HEALTHY.replace('takes: 10s', 'fault: blocked')}host: { shorten: {} }`;
  const { unsupported } = await replay(text, { target: { ...core, lacks: ['plugins'] } });
  expect(unsupported).toBe('core cannot express: host.shorten, fault: blocked.');
});

const LATER = 'events: [{ at: 20s, do: crash }, { at: 30s, do: prompt }]\n';

test.each([
  [`${HEALTHY}${LATER}store: { damage: [{ at: 15s, of: a, record: 999 }] }`, 'store.damage[0]'],
  [`${HEALTHY}${LATER}store: { damage: [{ at: 15s, of: a }, { at: 1h }] }`, 'store.damage[1]'],
  [`${HEALTHY}store: { outages: [{ from: 1h, for: 1s, fault: error }] }`, 'store.outages[0]'],
  [HEALTHY.replace('{ takes: 10s }', '{}, { fault: hang }'), 'worker.script[1].fault'],
  [
    HEALTHY.replace('{ takes: 10s }', '{}, { calls: [{ tool: t, fault: error }] }'),
    'worker.script[1].calls[0].fault',
  ],
  [`${HEALTHY}host: { stops: [{ on: tool:ended, nth: 9 }] }`, 'host.stops[0]'],
  [`${HEALTHY}store: { upgraded: true }`, 'store.upgraded'],
  [`${HEALTHY}events: [{ at: 2s, do: resume, of: a }]`, 'events[0]'],
])('trouble that never happened is named beside the pass (%#)', async (text, key) => {
  const result = await replay(text);
  expect(result).toMatchObject({ verdict: 'held', missed: [key] });
  expect(noteOn(result)).toBe(`${key} never happened`);
});

test('trouble that happened is not', async () => {
  const script = '{ calls: [{ tool: t, fault: error }] }, { fault: cut }';
  const store = 'store: { damage: [{ at: 15s }], outages: [{ for: 1s, takes: 1ms }] }';
  expect((await replay(HEALTHY.replace('{ takes: 10s }', script) + LATER + store)).missed).toBeUndefined();
});

test.each([
  [`${HEALTHY}store: { fault: error }`, 'The call "a" ended as not_started (not_stored).', false],
  [`${HEALTHY}host: { context: false }`, 'The call "a" ended as not_started (no_context).', false],
  [`${HEALTHY}events: [{ at: 1ms, do: stop }]`, 'Round 1 ended as stopped before it delegated.', false],
  [HEALTHY.replace('delegate: worker', 'delegate: wroker'), 'no agent "wroker"', true],
  ['agents: { worker: {}, top: {} }', 'the top agent comes first', true],
])('where no child ran, the advice follows the cause (%#)', async (text, cause, blamesAgents) => {
  const { inconclusive } = await replay(text);
  expect(inconclusive).toContain(cause);
  expect(/agent/.test(inconclusive)).toBe(blamesAgents);
});
