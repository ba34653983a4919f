import type { Delivery, Facts } from '../../history/facts.ts';
import type { ModelCall } from '../../history/history.ts';
import { type Work, wasRetried } from '../../history/work.ts';
import { type Clause, firstOf, harmAt } from '../clause.ts';
import { isOutcome, wasCramped } from '../evidence/results.ts';
import type { Exempt } from '../exemptions.ts';

const SAYS_UNREAD =
  /unread|undelivered|before reading|(not|never|n't) (been )?(read|seen?|saw|shown|delivered)/i;

const lostTask: Clause = (facts) =>
  firstOf(facts.history.modelCalls, (turn) => {
    const { call, name } = facts.actorOf(turn);
    return (
      turn.flaw === 'no-task' &&
      harmAt(turn.began.ms, call, `${name} handed off, and its child was not shown what the user had asked`)
    );
  });

export const cutTask: Clause = (facts) =>
  firstOf(facts.history.modelCalls, (turn) => {
    if (!turn.cutTask) return undefined;
    const { call, name } = facts.actorOf(turn);
    return harmAt(turn.began.ms, call, `the child of ${name} was shown only part of its task`);
  });

/** A client sends a request that got no reply again as it was. */
function isRepeat(facts: Facts, turn: ModelCall): boolean {
  const own = facts.actorOf(turn).modelCalls;
  const before = own[own.indexOf(turn) - 1];
  return (
    before !== undefined && (wasRetried(before, own) || (before.viaClient && before.outcome === 'aborted'))
  );
}

/** The child's next request had to hold the message. */
function missedByNext(facts: Facts, { call, result: { at } }: Delivery, leg: Work, exempt: Exempt) {
  const { storage } = facts;
  const turns = facts.workOf(leg.thread).flatMap(({ modelCalls }) => modelCalls);
  const next = turns.find((turn) => turn.began.step > at.step && !isRepeat(facts, turn));
  if (!next || turns.some(({ id, messages }) => id <= next.id && messages.includes(call.id)))
    return undefined;
  if (wasCramped(facts, next) && exempt('inbox')) return undefined;
  const isGone = storage.vanishedAfter(leg.thread, at) && storage.hostAt(next.began) > storage.hostAt(at);
  if (isGone && exempt('damaged-records')) return undefined;
  return harmAt(next.began.ms, call, `the child was not shown the message that "${call.name}" had delivered`);
}

/** A message that comes during a child's last request is too late, and its parent must not think that it was heeded. */
function missedByAnswer(facts: Facts, { call, result: { at } }: Delivery, leg: Work) {
  const told = facts.deliveriesAbout(leg).find(isOutcome);
  if (told?.result.claim.status !== 'completed' || SAYS_UNREAD.test(told.result.text)) return undefined;
  // A resume may have taken it up before the parent was told.
  const isTakenUp = facts
    .workOf(leg.thread)
    .some(({ call: own }) => own && own.id > call.id && own.issued.step < told.result.at.step);
  if (
    isTakenUp ||
    leg.modelCalls.some(({ began, messages }) => began.step > at.step || messages.includes(call.id))
  )
    return undefined;
  if (facts.storage.hostAt(told.result.at) > facts.storage.hostAt(at)) return undefined;
  const what = `its child had answered without the message that "${call.name}" had delivered`;
  return harmAt(told.result.at.ms, call, `the result of "${told.call.name}" did not say that ${what}`);
}

/** What a child is sent reaches it, or its parent is told otherwise. */
export const lostMessage: Clause = (facts, exempt) =>
  lostTask(facts, exempt) ||
  firstOf(facts.deliveries, (delivery) => {
    const { result, about } = delivery;
    if (result.claim.status !== 'delivered' || !about) return undefined;
    return missedByNext(facts, delivery, about, exempt) ?? missedByAnswer(facts, delivery, about);
  });
