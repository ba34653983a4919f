import { formatTime } from '../../../history/clock.ts';
import type { Moment } from '../../../history/history.ts';
import type { Heard, Host } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

type Event = Heard['event'];
export type HeardOf<Type extends Event['type']> = Heard<Event & { type: Type }>;

/** For each type of event, a function that says what is wrong with one. */
export type Readers = {
  [Type in Event['type']]?: (facts: Facts, heard: HeardOf<Type>, host: Host) => string | false | undefined;
};

export const hostsOf = ({ history }: Facts): readonly Host[] => history.verbatim?.hosts ?? [];

export const eventsOf = <Type extends Event['type']>({ events }: Host, type: Type): HeardOf<Type>[] =>
  events.filter(({ event }) => event.type === type) as HeardOf<Type>[];

/** The host's listener stopped the round at this instant, from inside an event of this type if one is named. */
export const isListenerStop = ({ history }: Facts, { ms }: Moment, type?: Event['type']): boolean =>
  history.listenerStops?.some(({ on, at }) => at.ms === ms && on === (type ?? on)) ?? false;

/** Makes a clause that finds the first event with something wrong. */
export function readEvents(readers: Readers): (facts: Facts) => Verdict | undefined {
  const byType = new Map(Object.entries(readers)) as Map<string, (...given: unknown[]) => string | undefined>;
  return (facts) => {
    for (const host of hostsOf(facts)) {
      for (const heard of host.events) {
        const problem = byType.get(heard.event.type)?.(facts, heard, host);
        if (!problem) continue;
        const { at, event, call, leg } = heard;
        const about = facts.history.calls[call ?? leg ?? -1];
        return fail(at.ms, about, `At ${formatTime(at.ms)} the event ${event.type} ${problem}.`);
      }
    }
    return undefined;
  };
}

/** The core's id of the child that a leg belongs to. Undefined for the top agent. */
export function childIdOf({ history: { calls } }: Facts, leg: number | null): string | undefined {
  return leg === null ? undefined : calls[leg]?.ids.childId;
}

/** The name of a child's thread, or the top agent's, in the store. */
export const threadIdOf = (facts: Facts, child: number | null): string | undefined =>
  child === null ? 'top' : childIdOf(facts, child);

export function agentIdOf({ history: { calls, agents } }: Facts, leg: number | null): string | undefined {
  return leg === null ? agents[0]?.id : calls[calls[leg]?.child ?? -1]?.subject;
}
