import { type Guards, guards } from '../core/guards.ts';
import type { Leg } from '../core/leg.ts';
import { Round } from '../core/round.ts';
import { after, type Timer } from '../core/time.ts';
import type { Work } from '../core/work.ts';

const nothing = (): void => {};

const legsByCallId = new WeakMap<object, Map<string, Leg>>();
const silenceTimers = new WeakMap<Work, Timer>();
const slotHolders = new WeakSet<Leg>();

/** Each guard as it was before its fix. */
const unguarded: Record<string, Partial<Guards>> = {
  // A call takes the next start event, whoever's it is.
  'call-id': {
    followOwnLeg(call, leg) {
      const { lifecycle } = leg.thread.scope.runtime;
      const legs = legsByCallId.get(lifecycle) ?? new Map<string, Leg>();
      legsByCallId.set(lifecycle, legs.set(leg.id, leg));
      call.follow(leg);
      const subscription = lifecycle.events.subscribe(({ type, callId, message = '' }) => {
        if (type === 'terminal') return;
        subscription.unsubscribe();
        if (call.result) return;
        if (type === 'failed') call.refuse({ status: 'start_failed', message });
        else call.follow(legs.get(callId ?? '') ?? leg);
      });
    },
  },
  // Neither the launch's end nor `startTimeout` ends the wait for a start.
  'not-started': { endStartWait: nothing },
  // Nobody hears that a child is gone.
  'child-gone': { childGone: nothing },
  // Results are filed by the provider's tool-call id.
  'own-result': { claimSlot: (batch, call) => batch.calls.findIndex(({ id }) => id === call.id) },
  // A child's failure is thrown into its parent's batch.
  'own-failure': {
    asToolResult: (call) =>
      call.settled.then((message) =>
        call.result?.status === 'failed' ? Promise.reject(new Error(message.text)) : message,
      ),
  },
  // A call does not know the round's deadline.
  'round-budget': { deadlineOf: () => null },
  // A leg's model calls are not counted.
  'call-budget': { budgetSpent: () => false },
  // The wrap-up after a spent budget passes for an answer.
  'wrap-up': { afterWrapUp: (_leg, answer) => ({ status: 'completed', answer }) },
  // A tree's calls and children are not counted.
  'tree-limits': { treeHasRoom: () => true },
  // A leg holds its provider slot until it ends.
  'slot-release': {
    inSlot: (leg, slots, modelCall) =>
      slotHolders.has(leg)
        ? modelCall()
        : new Promise((resolve) => {
            slotHolders.add(leg);
            slots(() => {
              resolve(modelCall());
              return leg.hasAccess && new Promise((free) => leg.interrupts.add(() => free(undefined)));
            });
          }),
  },
  // A silent model call is never cut.
  'silence-bound': { watchSilence: () => nothing },
  // The watch for silence runs on while tools work.
  'tool-time': {
    watchSilence(work, allowedMs, stall) {
      if (!silenceTimers.has(work)) work.interrupts.add(() => clearTimeout(silenceTimers.get(work)));
      clearTimeout(silenceTimers.get(work));
      silenceTimers.set(work, after(allowedMs, stall));
      return nothing;
    },
  },
  // A reply with no finish marker passes as whole.
  'finish-marker': { isWhole: () => true },
  // `timeout` never fires.
  backstop: { armBackstop: () => undefined },
  // The backstop's timer outlives its leg.
  'timer-release': { disarm: nothing },
  // The parent of a stopped leg waits for it to unwind.
  'hard-release': {
    release(leg) {
      const { thread } = leg;
      const endOperation = thread.endOperation.bind(thread);
      thread.endOperation = () => {
        endOperation();
        if (thread.operations === 0) leg.report();
      };
    },
  },
  // A stop reaches the top agent's children, and nothing below them.
  'subtree-stop': { cancelChildren: (thread) => (thread.parent ? undefined : guards.cancelChildren(thread)) },
  // A stopped child is only asked to stop, and keeps its access to models and tools.
  revoke: { revoke: (work) => (work.thread.parent ? undefined : guards.revoke(work)) },
  // A timeout claims to be resumable.
  'pending-cleanup': {
    resumability: (ending) =>
      ending.outcome.status === 'timed_out' ? { resumable: true } : guards.resumability(ending),
  },
  // A resume starts a second leg beside one that is running.
  'one-leg': { isBusy: () => false },
  // Reasoning is framed as unfinished text.
  'partial-kind': { partialKind: () => 'text' },
  // A child's text is passed on whole.
  'result-size': { fitResult: (text) => ({ text }) },
  // Nobody picks up the outcome of a handed-over child.
  inbox: { post: nothing },
  // A late outcome starts a round by itself, even after the user's stop.
  'no-wake': {
    post(parent, ending) {
      guards.post(parent, ending);
      if (parent.parent || ending.outcome.status !== 'cancelled') return;
      setTimeout(() => {
        const round = new Round(parent, 'A sub-thread has news.');
        round.answer.catch(nothing);
        round.run(parent.agent.runner);
      }, 9_000);
    },
  },
  // An outcome stays in the inbox after it was shown.
  'shown-once': { clearShown: nothing },
  // A turn empties the whole inbox, with what arrived during its model call.
  'inbox-commit': { clearShown: (inbox) => inbox.clear() },
  // After a crash, outcomes that were not yet shown are forgotten.
  recovery: {
    recover(top, stored) {
      guards.recover(top, stored);
      top.inbox.clear();
    },
  },
};

export const guardNames: readonly string[] = Object.keys(unguarded);

export function guardsWithout(names: readonly string[]): Guards {
  const unknown = names.find((name) => !guardNames.includes(name));
  if (unknown !== undefined)
    throw new RangeError(`There is no guard "${unknown}". The guards: ${guardNames.join(', ')}.`);
  return Object.assign({}, guards, ...names.map((name) => unguarded[name]));
}
