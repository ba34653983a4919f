import { callsOf, type Draft, type Mutation } from '../mutate/draft.ts';
import { NESTED_EVENTS, REMOTE_EVENTS, REMOTE_FAULTS } from '../runners.ts';
import { approvals } from './troubles.ts';

// The judge follows these runners through few kinds of trouble. So each takes a story that has events, and nothing else.

const SECOND = 1000;

function keepEvents({ scenario }: Draft, kinds: string[]): void {
  scenario.events &&= scenario.events.filter((event) => kinds.includes(event.do));
}

function waitInsteadOf({ scenario }: Draft, verb: 'send' | 'cancel'): void {
  for (const agent of scenario.agents)
    agent.script = agent.script.map(({ calls, ...turn }) => ({
      ...turn,
      ...(calls && { calls: calls.map((call) => (call[verb] ? { wait: call[verb] } : call)) }),
    }));
}

/** The children that delegate to nobody work elsewhere. */
export const remote: Mutation = (draft) => {
  const { random, scenario } = draft;
  const leaves = scenario.agents.filter((agent) => callsOf(agent).every(({ tool }) => tool));
  for (const agent of leaves) {
    agent.runner = 'remote';
    agent.script = agent.script.filter(({ calls }) => !calls);
  }
  waitInsteadOf(draft, 'send');
  // What a tree spends can be judged only while each of these turns answers.
  if (scenario.agents.length === leaves.length + 1 && random.chance(0.7)) {
    keepEvents(draft, ['prompt']);
    waitInsteadOf(draft, 'cancel');
    return draft.limit('maxTreeModelCalls', random.pick([1, 2]));
  }
  if (random.chance(0.2)) scenario.host = { budgets: false };
  keepEvents(draft, REMOTE_EVENTS);
  for (const agent of leaves)
    agent.script = agent.script.map((turn) =>
      random.chance(0.3) ? { ...turn, fault: random.pick(REMOTE_FAULTS) } : turn,
    );
  return draft.limit(
    random.pick(['timeout', 'requestTimeout', 'toolTimeout']),
    random.pick([1500, 3 * SECOND]),
  );
};

/** Nothing may stop such an agent as it asks, so only the top one is. */
export const nested: Mutation = (draft) => {
  const { top } = draft;
  top.runner = 'nested';
  for (const index of [0, 2]) draft.insert(top, index, { calls: [{ tool: 'search' }] });
  keepEvents(draft, NESTED_EVENTS);
  return approvals(draft);
};
