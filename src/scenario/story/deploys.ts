import { callsOf, type Draft, type Mutation } from '../mutate/draft.ts';
import type { ScenarioEvent } from '../schema.ts';

const SECOND = 1000;

/** Each parent's first turn has two children, one of them slow to start, and a tool that holds a drain up. */
function widen({ random, scenario }: Draft): void {
  for (const { script } of scenario.agents) {
    const [first] = script;
    const delegate = first?.calls?.[0]?.delegate;
    if (!first?.calls || delegate === undefined) continue;
    const calls = [...first.calls, { delegate, start: { takes: random.pick([0, 1, 4]) * SECOND } }];
    if (random.chance(0.4)) calls.push({ tool: 'search', takes: 5 * SECOND });
    script[0] = { ...first, calls };
  }
}

/** The host drains while every level of the tree is at work, and may die before it is done. */
export const busyDeploy: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (!draft.can('drain')) return false;
  widen(draft);
  const parents = scenario.agents.filter((agent) => callsOf(agent).some(({ delegate }) => delegate));
  const at = parents.length * SECOND + random.pick([250, 500, 1250, 1500]);
  const events: ScenarioEvent[] = [{ at, do: 'drain' }];
  if (random.chance(0.3)) events.push({ at: at + random.pick([1, 3]) * SECOND, do: 'crash' });
  events.push({ at: at + random.pick([1, 20 * SECOND]), do: 'prompt' });
  scenario.events = [...(scenario.events ?? []), ...events];
  return true;
};
