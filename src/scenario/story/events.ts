import type { Draft } from '../mutate/draft.ts';
import type { ScenarioEvent } from '../schema.ts';

const SECOND = 1000;
const STEP_MS = 250;

/** With the share of stories that have it, and how often at most. */
const KINDS = [
  ['crash', 0.4, 3],
  ['drain', 0.4, 3],
  ['stop', 0.2, 2],
  ['interrupt', 0.16, 2],
  ['freeze', 0.11, 3],
  ['neighbour', 0.08, 3],
] as const;

/** Any moment from the end of the first turn on. */
export const momentWithin = ({ random }: Draft, lengthMs: number): number =>
  SECOND + STEP_MS * random.below(lengthMs / STEP_MS);

/** Some events fall beside the start of an outage, or soon after another event, such as a crash in a drain. */
function eventMs(draft: Draft, lengthMs: number, earlierMs: number | undefined): number {
  const { random, scenario } = draft;
  const outageMs = random.pick(scenario.store?.outages ?? [])?.from;
  if (outageMs && random.chance(0.35)) return Math.max(1, outageMs + STEP_MS * (random.below(4) - 1));
  if (earlierMs && random.chance(0.2)) return earlierMs + STEP_MS * (1 + random.below(4));
  return momentWithin(draft, lengthMs);
}

/** Host after host goes away, each soon after the last. */
function storm(draft: Draft, lengthMs: number): ScenarioEvent[] {
  const { random } = draft;
  const events: ScenarioEvent[] = [];
  const drainShare = random.pick([0.5, 0.8]);
  const gapMs = random.pick([2, 4]) * SECOND;
  let at = momentWithin(draft, lengthMs / 2);
  for (let count = 3 + random.below(4); count > 0; count--) {
    events.push({ at, do: random.chance(drainShare) ? 'drain' : 'crash' }, { at: at + 1, do: 'prompt' });
    at += momentWithin(draft, gapMs);
  }
  return events;
}

/** Stops, crashes and the like, spread over the story, and a prompt wherever a round may have ended. */
export function writeEvents(draft: Draft, lengthMs: number): void {
  const { random, top, scenario } = draft;
  const endings = top.script.slice(0, -1).filter(({ calls, fault }) => !calls || fault);
  const events: ScenarioEvent[] = endings.map(() => ({ at: momentWithin(draft, lengthMs), do: 'prompt' }));
  events.push(...(scenario.events ?? []));
  let at: number | undefined;
  // Any kind may come first, since an event can fall soon after the one before.
  const first = random.below(KINDS.length);
  const kinds = [...KINDS.slice(first), ...KINDS.slice(0, first)];
  for (const [kind, share, most] of random.chance(0.5) ? kinds : kinds.reverse()) {
    // Little else can befall a program.
    const weight = kind === 'stop' && draft.means.repertoire.program ? 3 : 1;
    if ((kind !== 'stop' && !draft.can(kind)) || !random.chance(weight * share)) continue;
    for (let count = 1 + random.below(most); count > 0; count--) {
      at = eventMs(draft, lengthMs, at);
      if (kind === 'freeze' || kind === 'neighbour')
        events.push({ at, do: kind, for: random.pick([2, 6]) * SECOND });
      else events.push({ at, do: kind }, { at: at + random.pick([1, 1, SECOND, 3 * SECOND]), do: 'prompt' });
      // By then the frozen host's claim has run out.
      if (kind === 'freeze' && draft.can('open') && random.chance(0.3))
        events.push({ at: at + 5500, do: 'open' }, { at: at + 7000, do: 'prompt' });
    }
  }
  if (draft.can('drain') && random.chance(0.2)) events.push(...storm(draft, lengthMs));
  // Much is seen only by a round that comes after all the rest.
  if (random.chance(0.5)) events.push({ at: lengthMs + momentWithin(draft, lengthMs), do: 'prompt' });
  if (events.length > 0) scenario.events = events.sort((a, b) => a.at - b.at);
}
