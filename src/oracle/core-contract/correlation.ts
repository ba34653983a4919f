import { formatTime } from '../../history/clock.ts';
import type { Call } from '../../history/history.ts';
import { isByHost } from '../../history/work.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import type { Delivery, Facts } from './facts.ts';

const PLAIN_ID = /^[\w-]{1,40}$/;
const SECOND_FIRST_LINE = /\n\{"status":"\w+","callId":/;

function checkDelivery(facts: Facts, { call, result, about }: Delivery): Verdict | undefined {
  const { at, claim } = result;
  const own = about?.call?.ids.childId;
  if (call.kind !== 'list' && claim.childId !== undefined && claim.childId !== own) {
    const isOwn = facts.owns(call) && claim.childId === facts.history.calls[call.child ?? -1]?.ids.childId;
    if (!isOwn)
      return fail(
        at.ms,
        call,
        `At ${formatTime(at.ms)} the result of "${call.name}" named another call's child.`,
      );
  }
  if (SECOND_FIRST_LINE.test(result.text))
    return fail(
      at.ms,
      call,
      `At ${formatTime(at.ms)} the result of "${call.name}" held the first line of another.`,
    );
  const agent = about?.leg?.agent ?? '';
  // A target may shorten or tidy an id that is not plain.
  if (claim.agent !== undefined && PLAIN_ID.test(agent) && claim.agent !== agent)
    return fail(at.ms, call, `At ${formatTime(at.ms)} the result of "${call.name}" named the wrong agent.`);
  return undefined;
}

function checkCall(facts: Facts, call: Call): Verdict | undefined {
  const { storage } = facts;
  const { name, results, closings, shown } = call;
  const [, second] = closings;
  // A crash may lose the record that a paused child was cancelled.
  if (second && !storage.lostWrites(call.child, second.at))
    return fail(second.at.ms, call, `"${name}" was given a second outcome at ${formatTime(second.at.ms)}.`);
  if (!shown || !results[0] || shown.text.includes(results[0].text)) return undefined;
  // A request may hold less than the call returned, if it says so.
  if (/\[Cut\b|"truncated":true/.test(shown.text)) return undefined;
  // A crash may lose the record of a result that had replaced an earlier one.
  const hasRestarted = storage.lifeAt(shown.at) > storage.lifeAt(results[0].at);
  if (hasRestarted && storage.lostWrites(facts.actorOf(call).thread, shown.at)) return undefined;
  return fail(
    shown.at.ms,
    call,
    `At ${formatTime(shown.at.ms)} the transcript held another result for "${name}" than it got.`,
  );
}

/** An outcome that a call has returned is not shown again from the inbox. */
function checkNotice(facts: Facts, { call, result: { at }, about }: Delivery): Verdict | undefined {
  const { storage } = facts;
  const status = call.closings[0]?.status;
  const isKept = ({ call: by, result }: Delivery): boolean =>
    storage.lifeAt(result.at) === storage.lifeAt(at) ||
    // A crash keeps a result that it lets a model see, or that went to the host.
    ((isByHost(by) || (by.shown !== null && storage.lifeAt(by.shown.at) <= storage.lifeAt(at))) &&
      !storage.lostWrites(facts.actorOf(by).thread, at) &&
      !storage.lostWrites(call.child, at));
  const tells = ({ call: by, result }: Delivery): boolean =>
    by.kind === 'cancel'
      ? result.text.includes('was cancelled')
      : by.kind !== 'send' && result.claim.status === status;
  const wasReturned = facts
    .deliveriesAbout(about)
    .some((each) => !each.late && each.result.at.step < at.step && tells(each) && isKept(each));
  if (!wasReturned) return undefined;
  return fail(at.ms, call, `The outcome of "${call.name}" was shown a second time at ${formatTime(at.ms)}.`);
}

/** A result names its own child and agent, stands in the transcript as it was given, and is given once. */
export function correlation(facts: Facts): Verdict {
  let failure: Verdict | undefined;
  for (const delivery of facts.deliveries)
    failure ??= checkDelivery(facts, delivery) ?? (delivery.late ? checkNotice(facts, delivery) : undefined);
  for (const call of facts.calls) failure ??= checkCall(facts, call);
  return failure ?? held(false);
}
