import type { Facts } from '../../history/facts.ts';
import { type Call, goesOn, type Moment } from '../../history/history.ts';
import { isByHost, type Work } from '../../history/work.ts';
import { isDetached } from './results.ts';

/** The moment from which nobody wants an agent's work. */
export interface Abandonment {
  ms: number;
  by: 'stop' | 'round' | 'call' | 'cancel';
  /** For a sentence: "... although <says> at 5m". */
  says: string;
}

const never: Abandonment = { ms: Infinity, by: 'round', says: '' };

const sooner = (a: Abandonment, b: Abandonment): Abandonment => (b.ms < a.ms ? b : a);

const byStop = ({ ms }: Moment): Abandonment => ({ ms, by: 'stop', says: 'the user pressed stop' });

function ofRound({ history }: Facts, { round }: Work): Abandonment {
  const stop = history.stops.find(({ step }) => step > (round?.began.step ?? 0));
  if (stop && stop.step < (round?.ended?.step ?? Infinity)) return byStop(stop);
  return round?.ended ? { ms: round.ended.ms, by: 'round', says: 'the round had ended' } : never;
}

/** Work that no round waits for ends with the first stop that reaches the target. */
function ofBackground({ history: { stops, rounds, target } }: Facts, { issued }: Call): Abandonment {
  const isInRound = ({ step }: Moment): boolean =>
    rounds.some(({ armed, ended }) => armed && armed.step < step && step < (ended?.step ?? Infinity));
  const stop = stops.find((at) => at.step > issued.step && (target.hasStop || isInRound(at)));
  return stop ? byStop(stop) : never;
}

/** What ends an agent's work from above. A child in the background may outlive its round. */
function inheritedAbandonment(facts: Facts, work: Work): Abandonment {
  const { parent, call } = work;
  if (!parent || !call) return never;
  if (isByHost(call)) return ofBackground(facts, call);
  const above = abandonmentOf(facts, parent);
  const outlives = parent.round && above.by === 'round' && isDetached(work) && !call.handoff;
  return outlives ? ofBackground(facts, call) : above;
}

export function abandonmentOf(facts: Facts, work: Work): Abandonment {
  const { call, name, thread } = work;
  if (!call) return ofRound(facts, work);
  let first = inheritedAbandonment(facts, work);
  const [result] = call.results;
  if (result && !goesOn(result.claim) && !call.handoff)
    first = sooner(first, { ms: result.at.ms, by: 'call', says: `${name} had returned` });
  const cancel = facts.cancelsOf(thread).find((each) => each.id > call.id && !each.arguments);
  const cancelled = cancel?.results[0]?.at;
  return cancelled
    ? sooner(first, { ms: cancelled.ms, by: 'cancel', says: `"${cancel.name}" cancelled it` })
    : first;
}
