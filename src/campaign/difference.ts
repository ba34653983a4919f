import type { History, Moment } from '../history/history.ts';
import { formatDuration } from '../scenario/duration.ts';
import { shown } from '../scenario/input-error.ts';

interface Event extends Moment {
  what: string;
}

/** Everything that happened, in order. */
function eventsOf(history: History): Event[] {
  const events: Event[] = [];
  const add = (subject: string, moments: Record<string, Moment | null | undefined>) => {
    for (const [verb, at] of Object.entries(moments))
      if (at) events.push({ ...at, what: `${subject} ${verb}` });
  };
  const operation = (subject: string, of: Pick<History['writes'][0], 'began' | 'aborted' | 'ended'>) =>
    add(subject, { began: of.began, 'was aborted': of.aborted, ended: of.ended });

  for (const { id, began, ended, outcome } of history.rounds)
    add(`round ${id + 1}`, { began, [`ended as ${outcome}`]: ended });
  for (const call of history.modelCalls) operation(`turn ${call.turn + 1} of ${call.agent}`, call);
  for (const { name, issued, launch, runs, results } of history.calls) {
    add(`call ${name}`, { 'was issued': issued });
    if (launch) operation(`the launch of ${name}`, launch);
    for (const run of runs) operation(`the tool of ${name}`, run);
    for (const { at, claim } of results) add(`call ${name}`, { [`settled as ${claim.status}`]: at });
  }
  for (const write of history.writes) operation('a write', write);
  return events.sort((a, b) => a.step - b.step);
}

const described = (event: Event | undefined): string =>
  event ? `${event.what} at ${formatDuration(event.ms)}` : 'nothing more happened';

function differingField(a: unknown, b: unknown, path: string): string | undefined {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return Object.is(a, b) ? undefined : `${path} was ${shown(a)}, and then ${shown(b)}`;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = differingField(Reflect.get(a, key), Reflect.get(b, key), `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** Says where two runs that should be the same first part ways. */
export function firstDifference(first: History, second: History): string {
  const [a, b] = [eventsOf(first), eventsOf(second)];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [was, then] = [described(a[index]), described(b[index])];
    if (was !== then)
      return `Event ${index + 1} is the first that differs: first ${was}, and the second time ${then}.`;
  }
  return `The events are the same, and ${differingField(first, second, 'history')}.`;
}
