import type { Moment } from '../../../history/history.ts';
import { hasRun } from '../../../history/work.ts';
import { countWhile } from '../../../support/lists.ts';
import type { Delivery, Facts, Work } from '../facts.ts';

const READ_ON = /list of (\d+) is truncated\. Read on with offset (\d+)\.$/;

const hadRun = (facts: Facts, work: Work, at: Moment): boolean =>
  (hasRun(work) && (work.leg?.started.step ?? 0) < at.step) || facts.wasPassedOn(work, at);

function stateAt(facts: Facts, child: number | null, at: Moment): string | undefined {
  const legs = facts.workOf(child);
  let index = countWhile(legs, ({ call }) => (call?.issued.step ?? 0) < at.step) - 1;
  while (index > 0 && !hadRun(facts, legs[index] as Work, at)) index -= 1;
  const closing = legs[index]?.call?.closings[0];
  if (closing && closing.at.step < at.step) return closing.status;
  const { storage } = facts;
  return storage.lifeAt(legs[index]?.call?.issued ?? at) < storage.lifeAt(at) ? 'failed' : 'running';
}

/** After a crash a child is as its latest stored leg ended, and one that was running has failed. */
function falseAfterCrash(facts: Facts, { call, result: { at, claim } }: Delivery): string | undefined {
  const states = new Map(claim.children?.map(({ childId, state }) => [childId, state]));
  for (const { call: first, thread, name } of facts.childrenOf(facts.actorOf(call).thread)) {
    const listed = states.get(first?.ids.childId ?? '');
    if (listed === undefined || facts.storage.lostWrites(thread, at)) continue;
    // A resume that was recorded, and that the crash cut off before its start, has failed too.
    const legs = facts.workOf(thread).filter((leg) => (leg.call?.id ?? 0) < call.id);
    const wasCutOff = legs
      .slice(
        Math.max(
          0,
          legs.findLastIndex((leg) => hadRun(facts, leg, at)),
        ),
      )
      .some(
        ({ call: own }) =>
          own?.closings.length === 0 && facts.storage.lifeAt(own.issued) < facts.storage.lifeAt(at),
      );
    if (listed === 'failed' && wasCutOff) continue;
    // Whether a crash ends a leg that was paused depends on the records that it leaves.
    if (
      listed === 'running' &&
      legs.some((leg) => facts.drainOf(leg) && (leg.call?.closings[0]?.at.step ?? Infinity) > at.step)
    )
      continue;
    const state = stateAt(facts, thread, at);
    if (listed !== state) return `it listed the child of ${name} as ${listed}, and not as ${state}`;
  }
  return undefined;
}

/** A model that follows the offsets sees each child once. `count` is how many there are, where that is known. */
function falsePage({ call, result: { claim, text } }: Delivery, count?: number): string | undefined {
  if (!claim.truncated || text.includes('\n[Cut: ')) return undefined;
  const [total = 0, next] = READ_ON.exec(text)?.slice(1).map(Number) ?? [];
  if (next !== (call.offset ?? 0) + (claim.children?.length ?? 0))
    return 'it did not say rightly where its list goes on';
  return total > next && total === (count ?? total) ? undefined : 'it was wrong about the length of its list';
}

/** Why a list is not the caller's children, as they stood. Which of them a crash leaves is `work-kept`'s. */
export function falseListing(facts: Facts, delivery: Delivery): string | undefined {
  const {
    call,
    result: { at, claim },
  } = delivery;
  if (!claim.children) return undefined;
  // A new host lists its children in the store's order.
  if (facts.storage.lifeAt(at) > 0 || ((claim.truncated || call.offset) && facts.history.drains.length > 0))
    return falsePage(delivery) ?? falseAfterCrash(facts, delivery);
  const states = new Map(claim.children.map(({ childId, state }) => [childId, state]));
  const { thread } = facts.actorOf(call);
  const asked =
    facts.history.drains.length === 0
      ? facts.childrenOf(thread)
      : facts.legs.filter(({ call, parent }) => call?.kind === 'delegate' && parent?.thread === thread);
  const started = asked.filter((each) => hadRun(facts, each, at));
  for (const work of started.slice(call.offset ?? 0)) {
    if (states.size === 0 && claim.truncated)
      return claim.children[0] ? falsePage(delivery, started.length) : 'it listed nothing';
    const childId = work.call?.ids.childId ?? '';
    const state = stateAt(facts, work.thread, at);
    if (states.get(childId) !== state) return `it did not list the child of ${work.name} as ${state}`;
    states.delete(childId);
  }
  if (states.size > 0) return 'it listed a child that its caller had not started';
  return claim.truncated ? 'it called a whole list truncated' : undefined;
}
