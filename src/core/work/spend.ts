import type { TurnOptions } from '../context/view.ts';
import type { Model, Reply } from '../ports/model.ts';
import type { Leg } from './leg.ts';
import { lineOf } from './origin.ts';
import { revoked } from './revoked.ts';
import { takeTurn } from './turn.ts';

const wrapUpOptions: TurnOptions = {
  notice: 'You have used all of your model calls. Call no tools. Say what you have done and what remains.',
  toolChoice: 'none',
};

async function wrapUp(leg: Leg, model: Model): Promise<never> {
  leg.wrapUp();
  const reply = await takeTurn(leg, model, wrapUpOptions).catch(() => undefined);
  leg.exhaust('leg', reply?.text);
  throw revoked;
}

/** The tree's call is reserved before it is made, so that parallel children cannot overshoot. */
function spend(leg: Leg, model: Model): Promise<Reply> {
  const { thread, budget } = leg;
  // A runner that makes calls side by side gets one wrap-up, and the others wait for the leg's end.
  if (leg.is === 'wrapping_up') return leg.whileLive(new Promise(() => {}));
  if (leg.hasAccess && !thread.ledger.allowsModelCall) leg.exhaust('tree');
  // Before the call is counted, since it is the next host that will make it.
  if (thread.scope.draining) leg.pause();
  if (!leg.hasAccess) return Promise.reject(revoked);
  const { used, limit, isSpent } = budget;
  const warns = !isSpent && budget.takeWarning(thread.scope.runtime.limits.budgetWarnRatio);
  thread.ledger.spend(1);
  budget.spend(1);
  if (isSpent) return wrapUp(leg, model);
  if (!warns) return takeTurn(leg, model);
  leg.emitLeg({ type: 'delegate:budget_warning', used, budget: limit as number });
  const notice = `You have used ${used} of your ${limit} model calls. Start to finish your work.`;
  return takeTurn(leg, model, { notice });
}

/** A slot is held for the model call alone, so a parent holds none while it waits for its child. */
function inSlot(leg: Leg, model: Model): Promise<Reply> {
  const { ledger, scope } = leg.thread;
  const { modelSlots } = scope.runtime;
  if (!modelSlots || !leg.hasAccess || !ledger.allowsModelCall) return spend(leg, model);
  // The queue is no fault of this leg, nor of those above it, which wait for it.
  const held = lineOf(leg.thread).flatMap((thread) => thread.leg ?? []);
  const release = (): void => {
    leg.offRevoke(release);
    for (const each of held.splice(0)) each.holdClock(false);
  };
  for (const each of held) each.holdClock(true);
  leg.onRevoke(release);
  return leg.whileLive(
    modelSlots(() => {
      release();
      return spend(leg, model);
    }),
  );
}

/** A child's model call: within its budget, its tree's, and the limit on calls in flight. */
export function budgetedTurn(leg: Leg, model: Model): Promise<Reply> {
  // With at most one call unrecorded, a crash cannot reset what the tree has spent.
  const { turnStored } = leg.thread.transcript;
  return turnStored ? leg.whileLive(turnStored).then(() => inSlot(leg, model)) : inSlot(leg, model);
}
