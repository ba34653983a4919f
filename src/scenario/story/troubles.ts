import { lossyValues } from '../call.ts';
import { callsOf, type Draft, launches, type Mutation } from '../mutate/draft.ts';
import type { Agent, Outage, ScriptedCall, Turn } from '../schema.ts';
import { momentWithin } from './events.ts';

// Each trouble strikes many turns or calls at once, and sets the limit that goes with it.

const SECOND = 1000;
const LONG_TEXT = 'All work and no end. '.repeat(20);
const MODEL_FAULTS = [
  'error',
  'error',
  'cut',
  'cut',
  'empty',
  'filtered',
  'quota',
  'rate-limit',
  'reset',
  'stream-error',
] as const;
const LAUNCH_FAULTS = ['error', 'refuse', 'silent', 'hang', 'die', 'foreign', 'duplicate', 'linger'] as const;

const FOLLOW_UPS = ['resume', 'wait', 'send', 'cancel'] as const;

const SPARE_BOUNDS = [
  'handOverReserve',
  'startTimeout',
  'firstUpdateTimeout',
  'requestTimeout',
  'thinkTimeout',
  'toolTimeout',
  'budgetCeiling',
  'budgetWarnRatio',
  'maxTreeModelCalls',
  'maxTreeChildren',
  'maxRoundChildren',
  'maxDepth',
  'maxConcurrentTools',
  'maxResultChars',
] as const;

const seconds = ({ random }: Draft, ...counts: number[]): number => random.pick(counts) * SECOND;
const isPlainTool = ({ tool, fault, returns, size }: ScriptedCall): boolean =>
  tool !== undefined && !fault && !returns && !size;

export const childFaults: Mutation = (draft) => {
  const { random } = draft;
  const times = random.pick([1, 4]);
  return draft.changeTurns(0.35, (turn, isTop) => {
    const fault = turn.calls && random.chance(0.15) ? 'cut-calls' : random.pick(MODEL_FAULTS);
    return !isTop && { fault, times };
  });
};

/** One child fails in the same way again and again. */
export const hopelessChild: Mutation = (draft) => {
  const { random, scenario } = draft;
  const { script } = scenario.agents.at(-1) as Agent;
  const fault = random.pick(['error', 'empty', 'cut', 'quota'] as const);
  for (let index = random.below(2); index < script.length; index++)
    script[index] = { ...script[index], fault, times: random.pick([2, 9]) };
  return true;
};

/** A child that has done some work fails for good, and is resumed again and again. */
export const futileResumes: Mutation = (draft) => {
  const { top, random } = draft;
  const { delegate, as } = top.script[0]?.calls?.[0] ?? {};
  if (delegate === undefined || as === undefined || !draft.can('resume')) return false;
  draft.insert(draft.agent(delegate), random.below(3), { fault: 'quota' });
  draft.insert(top, 1, { repeat: 7, calls: [{ resume: as }] });
  return true;
};

export const unstreamed: Mutation = ({ scenario }) => {
  scenario.host = { ...scenario.host, streaming: false };
  return true;
};

export const topFaults: Mutation = (draft) => {
  const fault = draft.random.pick(MODEL_FAULTS);
  const times = draft.random.pick([1, 1, 4]);
  return draft.changeTurns(0.25, (_, isTop) => isTop && { fault, times });
};

export const silences: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (random.chance(0.3)) scenario.host = { ...scenario.host, streaming: false };
  draft.limit('firstUpdateTimeout', seconds(draft, 2, 3));
  draft.limit('requestTimeout', seconds(draft, 3, 5));
  draft.limit('thinkTimeout', seconds(draft, 4, 6));
  const faults: Turn['fault'][] = ['hang', 'stall', 'blanks'];
  if (draft.can('endless-stream')) faults.push('keep-alive');
  return draft.changeTurns(
    0.3,
    (_, isTop) => (!isTop || random.chance(0.15)) && { fault: random.pick(faults) },
  );
};

export const stubbornWork: Mutation = (draft) => {
  draft.changeCalls(
    0.7,
    ({ tool }) => tool !== undefined && { ignoresCancel: true, takes: seconds(draft, 3, 6) },
  );
  return draft.changeTurns(0.5, (_, isTop) => !isTop && { ignoresCancel: true });
};

export const toolFaults: Mutation = (draft) => {
  draft.limit('toolTimeout', draft.random.pick([1500, 2500]));
  return draft.changeCalls(
    0.3,
    (call) => isPlainTool(call) && { fault: draft.random.pick(['error', 'hang'] as const) },
  );
};

/** Tools queue, at times for longer than one may run, which is all that a drain gives them together. */
export const toolSlots: Mutation = (draft) => {
  const { random } = draft;
  const isLong = random.chance(0.4) && draft.limit('toolTimeout', 3500);
  const queue = isLong ? { count: 4, takes: 3 * SECOND } : { count: 2 };
  return (
    draft.limit('maxConcurrentTools', random.pick([1, 1, 2])) &&
    draft.changeCalls(0.5, ({ tool, as }) => tool !== undefined && !as && queue)
  );
};

export const approvals: Mutation = (draft) => {
  const { random } = draft;
  if (!draft.can('approval')) return false;
  const isBounded = random.chance(0.5) && draft.limit('approvalTimeout', seconds(draft, 3, 5));
  return draft.changeCalls(0.6, ({ tool }) => {
    const answer = random.pick([
      'approve',
      'approve',
      'approve',
      'deny',
      isBounded ? 'never' : 'approve',
    ] as const);
    const approval = answer === 'never' ? { answer } : { answer, takes: seconds(draft, 0, 2, 4) };
    return tool !== undefined && { approval };
  });
};

export const longAnswers: Mutation = (draft) => {
  const { random } = draft;
  draft.limit('maxResultChars', random.pick([100, 41, 300]));
  draft.changeCalls(0.7, ({ wait }) => {
    if (wait === undefined) return false;
    return draft.can('earlier') && random.chance(0.3)
      ? { earlier: true }
      : { offset: random.pick([0, 50, 51, 400]) };
  });
  return draft.changeTurns(0.8, ({ size }, isTop) => !isTop && !size && { says: LONG_TEXT });
};

export const longResults: Mutation = (draft) => {
  const { random, scenario } = draft;
  draft.limit('maxResultChars', random.pick([100, 41, 300]));
  const changed = draft.changeCalls(
    0.6,
    (call) =>
      isPlainTool(call) && !call.count && { size: random.pick([500, 1500]), as: call.as ?? draft.newLabel() },
  );
  for (const agent of draft.can('read') ? scenario.agents : []) {
    const index = agent.script.findIndex(({ calls }) => calls?.some(({ size, as }) => size && as));
    const read = agent.script[index]?.calls?.find(({ size, as }) => size && as)?.as;
    if (read) draft.insert(agent, index + 1, { calls: [{ read, offset: random.pick([41, 100, 100, 400]) }] });
  }
  return changed;
};

/** The results of one turn are together more than it has room for. */
export const manyResults: Mutation = (draft) => {
  const wide = [3000, draft.random.pick([3900, 9000])].map((size) => ({ tool: 'search', size, count: 6 }));
  draft.limit('maxResultChars', 4000);
  return draft.changeTurns(
    0.4,
    ({ calls }) => calls?.some(isPlainTool) === true && { calls: [...calls, ...wide] },
  );
};

/** So are the answers of children that end while nobody waits for them. */
export const manyAnswers: Mutation = (draft) => {
  const { top, scenario, random } = draft;
  const { id } = scenario.agents.at(-1) as Agent;
  draft.insert(top, 0, { calls: [{ delegate: id, count: random.pick([6, 8]) }] });
  draft.limit('maxWait', 500);
  draft.limit('maxResultChars', 300);
  return draft.changeTurns(1, ({ size }, isTop) => !isTop && !size && { says: LONG_TEXT });
};

export const repeatedIds: Mutation = (draft) => {
  const toolCallId = draft.random.pick(['', 'same', 'same']);
  return draft.can('tool-call-id') && draft.changeCalls(0.8, () => ({ toolCallId }));
};

export const smallContext: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (!draft.can('context-window')) return false;
  scenario.model = { contextWindow: random.pick([800, 800, 1000, 1500]) };
  draft.changeTurns(0.3, ({ says, calls }) => !says && !calls && { size: random.pick([800, 2000]) });
  if (random.chance(0.4))
    scenario.events = [
      ...(scenario.events ?? []),
      { at: momentWithin(draft, 10 * SECOND), do: 'prompt', size: random.pick([1500, 8000]) },
    ];
  return true;
};

export const slowLaunches: Mutation = (draft) => {
  if (!draft.can('launch')) return false;
  if (draft.random.chance(0.6)) draft.limit('startTimeout', seconds(draft, 2, 3));
  return draft.changeCalls(
    0.6,
    (call) =>
      launches(call) && { start: { ...call.start, takes: draft.random.pick([500, 1500, 2500, 4000]) } },
  );
};

export const launchFaults: Mutation = (draft) => {
  const { random } = draft;
  if (!draft.can('launch')) return false;
  const faults = [random.pick(LAUNCH_FAULTS), random.pick(LAUNCH_FAULTS)];
  draft.limit('startTimeout', seconds(draft, 2, 3));
  draft.limit('requestTimeout', seconds(draft, 3, 5));
  return draft.changeCalls(
    0.4,
    (call) => launches(call) && { start: { ...call.start, fault: random.pick(faults) } },
  );
};

export const budgets: Mutation = (draft) => {
  const { random, scenario } = draft;
  const asks = draft.can('call-budget') && random.chance(0.5);
  const asked = random.chance(0.1) ? [-1, 1.5, 2, 4] : [0, 1, 2, 4];
  if (asks) draft.changeCalls(0.7, (call) => launches(call) && { maxModelCalls: random.pick(asked) });
  if (asks && random.chance(0.25)) draft.limit('budgetCeiling', 2);
  if (random.chance(0.3)) draft.limit('budgetWarnRatio', 0.5);
  if (draft.can('host') && random.chance(0.1)) scenario.host = { ...scenario.host, budgets: false };
  if (random.chance(0.25)) random.pick(scenario.agents.slice(1)).maxModelCalls = 1 + random.below(3);
  return draft.limit('maxModelCalls', random.pick(asks ? [1, 2, 300, null] : [1, 2, 3]));
};

/** The top agent makes so many calls that get nowhere that it is made to answer, or just fewer. */
export const fruitlessTurns: Mutation = (draft) => {
  const { random, top } = draft;
  const call =
    draft.can('plugins') && random.chance(0.4)
      ? ({ list: true, identical: true } as const)
      : { delegate: 'nobody' };
  for (const repeat of random.pick([[10], [11], [6, 5]]))
    draft.insert(top, random.below(top.script.length), { takes: 0, repeat, calls: [call] });
  return true;
};

export const topBudget: Mutation = (draft) => {
  if (draft.can('top-budget')) draft.top.maxModelCalls = 1 + draft.random.below(3);
  return draft.can('top-budget');
};

export const wakes: Mutation = (draft) => {
  const { scenario } = draft;
  if (draft.can('wake')) scenario.host = { ...scenario.host, wake: true };
  return draft.can('wake');
};

export const noLaunchIds: Mutation = (draft) => {
  const { scenario } = draft;
  if (draft.can('host')) scenario.host = { ...scenario.host, ids: false };
  return draft.can('host');
};

/** Some turns take longer than a request may be silent, which is fatal where nothing is streamed. */
export const slowChildren: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (random.chance(0.5)) scenario.host = { ...scenario.host, streaming: false };
  draft.limit('requestTimeout', seconds(draft, 3, 5));
  return draft.changeTurns(0.4, (_, isTop) => !isTop && { takes: seconds(draft, 4, 6, 6) });
};

export const slowTop: Mutation = (draft) => {
  const takes = seconds(draft, 2, 3, 4);
  return draft.changeTurns(0.8, (_, isTop) => isTop && { takes });
};

export const twins: Mutation = (draft) =>
  draft.changeCalls(0.6, ({ delegate }) => delegate !== undefined && { count: draft.random.pick([2, 3]) });

/** An agent may use only one other, which need not be the one that it asks for, or none. */
export const narrowDelegates: Mutation = (draft) => {
  const children = draft.can('delegates') ? draft.scenario.agents.slice(1) : [];
  for (const agent of children.length > 0 ? draft.scenario.agents : [])
    if (draft.random.chance(agent === draft.top ? 0.2 : 0.8))
      agent.delegates = draft.random.chance(0.3) ? [] : [draft.random.pick(children).id];
  return children.length > 0;
};

/** An agent follows up a child that is not its own. */
export const strangers: Mutation = (draft) => {
  const labels = draft.scenario.agents.flatMap(callsOf).flatMap(({ delegate, as }) => (delegate && as) ?? []);
  return draft.changeCalls(0.5, (call) => {
    const verb = FOLLOW_UPS.find((each) => call[each] !== undefined);
    return verb !== undefined && { [verb]: draft.random.pick(labels) };
  });
};

export const brokenArguments: Mutation = (draft) =>
  draft.can('broken-arguments') &&
  draft.changeCalls(0.2, () => ({
    arguments: draft.can('plugins') ? draft.random.pick(['broken', 'array', 'quoted'] as const) : 'broken',
  }));

export const forgeries: Mutation = (draft) => {
  const forges = callsOf(draft.top).find(({ delegate }) => delegate)?.as;
  return draft.can('forgery') && draft.changeTurns(0.6, ({ size }, isTop) => !isTop && !size && { forges });
};

export const lossyResults: Mutation = (draft) =>
  draft.can('tool-value') &&
  draft.changeCalls(0.6, (call) => isPlainTool(call) && { returns: draft.random.pick(lossyValues) });

/** A story ends by itself, so it can do without these. */
export const boundsOff: Mutation = (draft) => {
  const { random, scenario } = draft;
  // Only `startTimeout` ends a claim or a read that hangs.
  if (scenario.store?.outages?.some(({ of }) => of)) return false;
  // Only `timeout` ends a hang once the others are off.
  const mayHang =
    scenario.agents.some(({ script }) => script.some(({ fault }) => fault)) ||
    scenario.agents.flatMap(callsOf).some(({ fault, start }) => fault ?? start?.fault);
  for (const name of mayHang ? SPARE_BOUNDS : [...SPARE_BOUNDS, 'timeout' as const])
    if (scenario.limits?.[name] === undefined && random.chance(0.5)) draft.limit(name, null);
  // No other bound may stand in for one that is off.
  if (!mayHang && random.chance(0.3))
    draft.changeTurns(0.15, (_, isTop) => !isTop && { takes: 5400 * SECOND });
  return true;
};

export const reasoning: Mutation = (draft) => draft.changeTurns(0.6, () => ({ thinks: 'Let me think.' }));

function outage(draft: Draft): Outage {
  const { random } = draft;
  const fault = random.pick(['error', 'error', 'hang', 'unconfirmed', undefined] as const);
  return {
    from: momentWithin(draft, 10 * SECOND),
    for: random.pick([1000, 3000, 3000, 6000, 6000, 20_000]),
    ...(fault ? { fault } : { takes: 3 * SECOND }),
    ...(random.chance(0.35) && { every: 2 }),
  };
}

export const outages: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (!draft.can('outage')) return false;
  if (random.chance(0.7)) draft.limit('storeTimeout', random.pick([500, 2000]));
  const lands = random.chance(0.3) && { lands: 'early' as const };
  scenario.store = { ...scenario.store, outages: [outage(draft), outage(draft)], ...lands };
  return true;
};

export const toolErrors: Mutation = (draft) =>
  draft.changeCalls(0.5, (call) => isPlainTool(call) && { fault: 'error' });

/** A child's tool outlasts any timeout that a program is likely to give it, and then has its effect. */
export const stubbornTools: Mutation = (draft) =>
  draft.changeTurns(0.5, ({ calls }, isTop) => {
    const [call] = calls ?? [];
    return (
      !isTop &&
      calls?.length === 1 &&
      call !== undefined &&
      isPlainTool(call) &&
      !call.approval && { calls: [{ ...call, takes: 540 * SECOND, ignoresCancel: true }] }
    );
  });

/** More children start at once than a pool is likely to hold. */
export const crowd: Mutation = (draft) => {
  const { top, means, random } = draft;
  const [first] = top.script;
  const [call, ...others] = first?.calls ?? [];
  if (call?.delegate === undefined || means.repertoire.program?.parallel === false) return false;
  top.script[0] = { ...first, calls: [{ ...call, count: random.pick([4, 6, 8]) }, ...others] };
  return true;
};
