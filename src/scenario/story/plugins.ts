import { callsOf, launches, type Mutation } from '../mutate/draft.ts';
import { oddValues, type ScriptedFile, stoppable } from '../plugins.ts';
import type { Agent, ScenarioEvent } from '../schema.ts';
import { momentWithin } from './events.ts';
import {
  approvals,
  budgets,
  childFaults,
  longResults,
  silences,
  smallContext,
  topBudget,
  topFaults,
} from './troubles.ts';

// Trouble in what a host plugs into the core.

const SECOND = 1000;
const HOUR = 3600 * SECOND;

const onTheCore =
  (mutation: Mutation): Mutation =>
  (draft) =>
    draft.can('plugins') && mutation(draft);

export const hooks = onTheCore((draft) => {
  const { random, scenario } = draft;
  for (const agent of scenario.agents) if (random.chance(0.8)) agent.runner = 'hooks';
  if (draft.top.runner === 'hooks' && random.chance(0.4)) scenario.host = { ...scenario.host, rewords: true };
  return random.chance(0.6) || approvals(draft);
});

export const summaries = onTheCore((draft) => {
  const { random, scenario } = draft;
  const fault = random.pick([undefined, undefined, undefined, 'error', 'hang', 'nothing'] as const);
  const shorten = {
    takes: random.pick([0, 500, 2 * SECOND]),
    size: random.pick([100, 1000]),
    ...(fault && { fault }),
  };
  scenario.host = { ...scenario.host, shorten };
  draft.limit('requestTimeout', random.pick([3, 5]) * SECOND);
  draft.changeTurns(
    0.7,
    ({ says, calls }) => !says && calls !== undefined && { size: random.pick([300, 600]) },
  );
  return smallContext(draft);
});

export const files = onTheCore((draft) => {
  const { random, scenario } = draft;
  const file = (): ScriptedFile => ({
    mediaType: random.pick(['image/png', 'image/png', 'application/pdf']),
    form: random.pick(['bytes', 'base64', 'url'] as const),
  });
  const events = [
    ...(scenario.events ?? []),
    { at: momentWithin(draft, 10 * SECOND), do: 'prompt' as const },
  ];
  scenario.events = events
    .map((event) => (event.do === 'prompt' && random.chance(0.6) ? { ...event, files: [file()] } : event))
    .sort((a, b) => a.at - b.at);
  scenario.model = { ...scenario.model, refuses: ['application/pdf'] };
  // A refused file rewrites the transcript, which is harder where results are cut.
  return random.chance(0.6) || longResults(draft);
});

export const ignoredChoice = onTheCore((draft) => {
  const { random, scenario } = draft;
  scenario.model = { ...scenario.model, ignoresToolChoice: true };
  draft.limit('maxModelCalls', random.pick([1, 2, 300]));
  return topBudget(draft);
});

export const badReplies = onTheCore((draft) => {
  const { random } = draft;
  const fault = random.pick(['malformed', 'unreadable', 'blocked', 'rejected'] as const);
  return draft.changeTurns(0.25, () => ({ fault, times: random.pick([1, 1, 4]) }));
});

export const oddTools = onTheCore((draft) =>
  draft.changeCalls(0.5, ({ tool, fault, size, returns, approval }) => {
    if (tool === undefined || fault || size || returns) return false;
    if (approval?.answer === 'deny')
      return {
        approval: draft.random.pick([{ ...approval, reason: 'Too costly.' }, { answer: 'error' as const }]),
      };
    return !approval && draft.random.chance(0.3)
      ? { fault: 'missing' }
      : { returns: draft.random.pick(oddValues) };
  }),
);

/** Only the pieces of its arguments show that such a turn is alive. */
export const tricklingCalls = onTheCore((draft) => {
  draft.limit('thinkTimeout', 2 * SECOND);
  return draft.changeTurns(
    0.4,
    ({ calls, fault }) => calls !== undefined && !fault && { trickles: true, takes: 3 * SECOND },
  );
});

/** What else a model may write in a call, rightly or wrongly. */
export const otherArguments = onTheCore((draft) =>
  draft.changeCalls(0.6, (call) => {
    const { random } = draft;
    if (call.arguments || call.toolCallId !== undefined) return false;
    if (launches(call))
      return random.chance(0.2) ? { wrong: { max_llm_calls: 'many' } } : { context: 'The port is Brest.' };
    if (call.list) return { offset: random.below(3) };
    return call.wait !== undefined && { identical: true };
  }),
);

export const removedAgent = onTheCore(({ random, scenario: { agents, events } }) => {
  const restart = events?.find((event) => event.do === 'crash' || event.do === 'drain');
  if (!restart || agents.length < 2) return false;
  random.pick(agents.slice(1)).removedAt = restart.at;
  return true;
});

export const retryingRunners = onTheCore((draft) => {
  const { random, scenario } = draft;
  for (const agent of scenario.agents) if (random.chance(0.7)) agent.runner = 'retries';
  return random.pick([childFaults, topFaults, budgets, silences])(draft);
});

export const noApprover = onTheCore((draft) => {
  draft.scenario.host = { ...draft.scenario.host, approver: false };
  return approvals(draft);
});

export const listenerStops = onTheCore(({ random, scenario }) => {
  const stops = [{ on: random.pick(stoppable), nth: 1 + random.below(4) }];
  scenario.host = { ...scenario.host, stops };
  return true;
});

export const upgradedStore = onTheCore(({ scenario }) => {
  scenario.store = { ...scenario.store, upgraded: true };
  return true;
});

/** Once all is quiet the host takes up some agent's first child again, and the top agent then asks after its own. */
export const hostResumes = onTheCore((draft) => {
  const { random, scenario, top } = draft;
  const firstOf = (agent: Agent): string[] =>
    callsOf(agent)
      .flatMap(({ delegate, as }) => (delegate && as) ?? [])
      .slice(0, 1);
  const [own] = firstOf(top);
  const of = random.pick(scenario.agents.flatMap(firstOf));
  if (!own || !of) return false;
  const quietMs = (scenario.events?.at(-1)?.at ?? 0) + 5 * HOUR;
  const hours = random.pick([[0], [0, 1], [0, 1, 2]]);
  const resumes = hours.map((count): ScenarioEvent => ({ at: quietMs + count * HOUR, do: 'resume', of }));
  const events = [...(scenario.events ?? []), ...resumes];
  const { at } = resumes.at(-1) as ScenarioEvent;
  const ending = random.pick([undefined, 'stop', 'crash', 'drain'] as const);
  if (ending) events.push({ at: at + random.pick([500, 20 * SECOND]), do: ending });
  // A parent that works again meanwhile would cancel its child as it ends.
  scenario.events = [...events, { at: at + random.pick([of === own ? 600 : HOUR, HOUR]), do: 'prompt' }];
  top.script.push({ calls: [{ list: true }, { wait: own }] });
  return true;
});
