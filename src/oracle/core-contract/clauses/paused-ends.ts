import { formatTime } from '../../../history/clock.ts';
import { isOpenAt } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf, readEvents } from './heard.ts';

/** A leg that is said to be paused is left to the next host, so this one has no work of it to report. */
export const endedWhilePaused = readEvents({
  'delegate:agent_completed': ({ history }, { event }, host) =>
    history.drains.length > 0 &&
    eventsOf(host, 'delegate:paused').some((paused) => paused.event.callId === event.callId) &&
    'was of a leg that its host had paused',
});

/** A stop during a drain cancels the legs that are paused already, and does not leave that to the next host. */
export function missedByStop(facts: Facts): Verdict | undefined {
  const { drains, stops, calls, freezes } = facts.history;
  for (const stop of freezes.length === 0 ? stops : []) {
    const drain = drains.find((each) => isOpenAt(each, stop));
    if (!drain?.ended) continue;
    // Once its last tool is over, the conversation may have closed.
    const isOpen = calls.some(({ runs }) =>
      runs.some((run) => isOpenAt(run, stop) && (run.aborted?.step ?? Infinity) > stop.step),
    );
    for (const { leg, at } of isOpen
      ? hostsOf(facts).flatMap((host) => eventsOf(host, 'delegate:paused'))
      : []) {
      const call = calls[leg ?? -1];
      if (!call || at.step < drain.began.step || at.step >= stop.step) continue;
      if ((call.closings[0]?.at.step ?? Infinity) > drain.ended.step)
        return fail(
          stop.ms,
          call,
          `The stop of ${formatTime(stop.ms)} did not reach the paused child of "${call.name}".`,
        );
    }
  }
  return undefined;
}
