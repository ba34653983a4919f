import { callsOf, Draft, type Means } from '../mutate/draft.ts';
import { UNPLAYED } from '../mutate/landmarks.ts';
import type { Scenario, Turn } from '../schema.ts';

const HOUR = 3_600_000;

/** Long after a scenario is over its host is replaced, and the top agent asks after a child. That tests what was stored. */
export function sequel(scenario: Scenario, means: Means): Scenario | undefined {
  const draft = new Draft(scenario, UNPLAYED, means);
  const { random, top } = draft;
  const child = random.pick(callsOf(top).filter(({ delegate }) => delegate))?.as;
  if (!child || !draft.can('drain')) return undefined;
  const at = Math.max(0, ...(scenario.events ?? []).map((event) => event.at)) + 5 * HOUR;
  const restart = { at, do: random.pick(['crash', 'drain'] as const) };
  draft.scenario.events = [...(scenario.events ?? []), restart, { at: at + HOUR, do: 'prompt' }];
  const turns: Turn[] = [{ calls: [{ list: true }, { wait: child }] }, { calls: [{ resume: child }] }];
  top.script.push(...(top.script.at(-1)?.calls ? [{}] : []), ...turns);
  return draft.finish();
}
