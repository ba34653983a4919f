import { formatTime } from '../../history/clock.ts';
import { goesOn, type Moment } from '../../history/history.ts';
import { operationsOf, releasedMs } from '../../history/work.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { dueAt, type Facts, type Work } from './facts.ts';

/** Each moment after which nobody wants an agent's work, with the reason. */
function abandonments({ end, call, round }: Work): { at: Moment; says: string }[] {
  const moments: { at: Moment; says: string }[] =
    end && !end.natural ? [{ at: dueAt(end.at.ms), says: end.says }] : [];
  const [result] = call?.results ?? [];
  if (round?.ended) moments.push({ at: round.ended, says: 'the round had ended' });
  if (call?.closings[0]) moments.push({ at: call.closings[0].at, says: 'it had been reported as ended' });
  if (result && !goesOn(result.claim))
    moments.push({ at: result.at, says: `its call had settled as ${result.claim.status}` });
  return moments;
}

/** After a stop or a timeout, nothing in that subtree starts a call. A running child has someone to report to. */
export function noOrphans(facts: Facts): Verdict {
  let exercised = false;
  for (const work of facts.allWork) {
    if (!work.accepted) continue;
    const { end, call, name } = work;
    const who = call ? `The child of ${name}` : `In ${name} the top agent`;
    const operations = operationsOf(work);
    const started = operations.slice();
    if (call) for (const own of work.calls) if (own.launch) started.push(own.launch);
    for (const { at, says } of abandonments(work)) {
      const late = started.find(({ began }) => began.ms > at.ms || began.step > at.step);
      if (!late) continue;
      const message = `${who} started a call at ${formatTime(late.began.ms)}, although ${says} at ${formatTime(at.ms)}.`;
      return fail(late.began.ms, call, message);
    }
    const launched = call?.launch?.began;
    if (launched && launched.step > (call.closings[0]?.at.step ?? Infinity))
      return fail(launched.ms, call, `${who} was launched at ${formatTime(launched.ms)}, after its end.`);
    if (!end || end.natural || (facts.history.capped && end.at.ms >= facts.history.ended.ms)) continue;
    const since = (): string => `${end.says} at ${formatTime(end.at.ms)}`;
    if (operations.some((operation) => releasedMs(operation) > end.at.ms)) {
      return fail(end.at.ms, call, `${who} was not told to stop, although ${since()}.`);
    }
    const launch = call?.launch;
    if (launch?.outcome === 'started' && (launch.ended?.ms ?? 0) > end.at.ms && !launch.aborted) {
      return fail(end.at.ms, call, `${who} appeared and was not cancelled, although ${since()}.`);
    }
    exercised ||= work.leg !== undefined;
  }
  return held(exercised);
}
