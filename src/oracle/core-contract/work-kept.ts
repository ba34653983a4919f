import { formatTime } from '../../history/clock.ts';
import { goesOn, isRemade, type ModelCall } from '../../history/history.ts';
import { isByHost } from '../../history/work.ts';
import { countWhile, groupBy } from '../../support/lists.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { lostContent } from './clauses/content.ts';
import { droppedNotice, isFull } from './clauses/inbox.ts';
import { lostResult } from './clauses/transcripts.ts';
import type { Delivery, Facts, Work } from './facts.ts';

const isOutcome = ({ call, result: { claim } }: Delivery): boolean =>
  call.kind !== 'send' && !goesOn(claim) && claim.status !== 'not_started';

/** Why a leg's outcome counts as lost: its parent took a turn after it, and had not been told. */
function untold(facts: Facts, work: Work, turns: ModelCall[]): Verdict | undefined {
  const { history, storage } = facts;
  const { call, leg, name, thread, parent } = work;
  if (!call || !leg || !parent || (isByHost(call) && call.results.length > 0)) return undefined;
  const over = leg.closings[0]?.at ?? facts.crashOf(work);
  const wasStopped = history.stops.some(({ step }) => step > call.issued.step && step < (over?.step ?? 0));
  if (!over || over.step < leg.started.step || wasStopped) return undefined;
  const next = turns[countWhile(turns, ({ began }) => began.step < over.step)];
  if (!next || isFull(facts, next)) return undefined;
  const byStep = next.notices.at(-1)?.at.step ?? next.began.step;
  const wasTold = facts.deliveriesAbout(work).some((delivery) => {
    const { result, late, call: by } = delivery;
    if (!isOutcome(delivery) || result.at.step > byStep) return false;
    return late
      ? result.at.step > next.began.step
      : (by.kind === 'cancel' ? by.issued.step < over.step : (by.shown?.at.step ?? Infinity) < byStep) ||
          storage.lostWrites(thread, next.began);
  });
  if (wasTold) return undefined;
  const message = `The child of ${name} had ended at ${formatTime(over.ms)}, and its parent's turn at ${formatTime(next.began.ms)} was not told.`;
  return fail(next.began.ms, call, message);
}

function lostTurn({ history, storage }: Facts, turns: ModelCall[]): Verdict | undefined {
  for (const { forgot, began } of turns) {
    const lost = history.modelCalls[forgot?.turns[0] ?? forgot?.prompts[0] ?? -1];
    if (!lost || storage.lostWrites(null, began)) continue;
    const message = `At ${formatTime(began.ms)} the top agent's transcript had lost all or part of its turn of ${formatTime(lost.began.ms)}.`;
    return fail(began.ms, undefined, message);
  }
  return undefined;
}

/** Finished and partial work reaches the parent: beside a failing sibling, after a hand-over, across a crash. */
export function workKept(facts: Facts): Verdict {
  const { history, deliveries } = facts;
  const turnsByThread = groupBy(
    history.modelCalls.filter(({ outcome }) => !isRemade(outcome)),
    (modelCall) => facts.actorOf(modelCall).thread,
  );
  const turnsOf = (work: Work | undefined): ModelCall[] => (work && turnsByThread.get(work.thread)) ?? [];
  let failure: Verdict | undefined;
  for (const work of facts.legs) failure ??= untold(facts, work, turnsOf(work.parent));
  for (const delivery of deliveries) failure ??= lostContent(facts, delivery);
  failure ??= lostTurn(facts, turnsByThread.get(null) ?? []);
  for (const turns of turnsByThread.values()) failure ??= droppedNotice(facts, turns);
  for (const call of facts.calls) failure ??= lostResult(facts, call);
  return failure ?? held(false);
}
