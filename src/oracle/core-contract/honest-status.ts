import { formatTime } from '../../history/clock.ts';
import type { Call, Moment } from '../../history/history.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { falsehood, falseOutcome } from './clauses/claims.ts';
import { falseEvent } from './clauses/events.ts';
import { omission } from './clauses/omissions.ts';
import { falseErrorFlag } from './clauses/transcripts.ts';
import { falseUsage } from './clauses/usage.ts';
import type { Facts } from './facts.ts';

const asLegStatus: Record<string, string> = { answered: 'completed', stopped: 'cancelled' };

/** The status matches what the world saw, and reasoning is never framed as a draft answer. */
export function honestStatus(facts: Facts): Verdict {
  const lie = (
    call: Call | undefined,
    what: string,
    status: string,
    { ms }: Moment,
    truth: string,
  ): Verdict => fail(ms, call, `At ${formatTime(ms)} ${what} was reported as ${status}, but ${truth}.`);
  for (const delivery of facts.deliveries) {
    const { call, result } = delivery;
    const truth = falsehood(facts, delivery) ?? omission(delivery);
    if (truth) return lie(call, `"${call.name}"`, result.claim.status, result.at, truth);
  }
  for (const work of facts.legs) {
    const closing = work.call?.closings[0];
    const truth = closing && falseOutcome(facts, work, closing, closing.at);
    if (truth) return lie(work.call, `the child of ${work.name}`, closing.status, closing.at, truth);
  }
  for (const work of facts.rounds) {
    const { outcome, claimed, ended } = work.round ?? {};
    const said = outcome === 'answered' ? outcome : claimed;
    if (typeof said !== 'string' || !ended) continue;
    const truth = falseOutcome(facts, work, { status: asLegStatus[said] ?? said }, ended);
    if (truth) return lie(undefined, work.name, said, ended, truth);
  }
  for (const call of facts.calls) {
    const [result] = call.results;
    if (call.kind !== 'tool' || !result || call.reads) continue;
    const [run] = call.runs;
    const worked = run?.ok === true && (run.ended?.step ?? Infinity) < result.at.step;
    if (worked === (result.claim.status === 'completed') || (worked && run.aborted)) continue;
    return lie(
      call,
      call.name,
      result.claim.status,
      result.at,
      worked ? 'the tool had worked' : 'the tool had not worked',
    );
  }
  for (const call of facts.history.calls) {
    const { runs, shown } = call;
    if (
      !shown ||
      !runs[0] ||
      runs[0].began.step > shown.at.step ||
      !/(tool|so it) was not run/.test(shown.text)
    )
      continue;
    return lie(call, `"${call.name}"`, 'not run', shown.at, 'its tool had begun');
  }
  let failure: Verdict | undefined;
  for (const call of facts.calls) failure ??= falseErrorFlag(facts, call);
  return failure ?? falseEvent(facts) ?? falseUsage(facts) ?? held(false);
}
