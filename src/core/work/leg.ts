import { next } from '../machine.ts';
import { closingEvent, type LegEventDetail } from '../ports/events.ts';
import type { Message } from '../ports/model.ts';
import type { Pause } from '../ports/store.ts';
import {
  type FailureReason,
  isFailedStart,
  isStop,
  type Outcome,
  type PartialWork,
  refusal,
  type StopStatus,
} from '../results.ts';
import { isBlank } from '../text.ts';
import { countFutile } from '../threads/futility.ts';
import type { Ledger } from '../threads/ledger.ts';
import { earlierText, findingsIn, readPartial, workSoFar } from '../threads/partial.ts';
import type { Follower, LiveLeg, Thread } from '../threads/thread.ts';
import { Countdown } from '../time.ts';
import type { Budget } from './budget.ts';
import { type LegState, type LegStep, legTransitions } from './leg-states.ts';
import type { Origin } from './origin.ts';
import { type ModelLoss, Work } from './work.ts';

/** One run of a child. Each step of `legTransitions` is a method here, which does what the step brings about. */
export class Leg extends Work implements LiveLeg {
  override readonly budget: Budget;
  private state: LegState = { is: 'recording', started: false };
  /** With none, the outcome goes to the parent's inbox. */
  private readonly followers = new Set<Follower>();
  private backstop: Countdown | undefined;
  private clockHolds = 0;
  private futileLegs = 0;
  /** The ledger of the round that counts this leg's child as new. */
  private countedIn: Ledger | undefined;

  constructor(callId: string, child: Thread, task: string, budget: Budget, origin: Origin) {
    super(callId, child, task, origin);
    this.budget = budget;
  }

  get is(): LegState['is'] {
    return this.state.is;
  }

  get started(): boolean {
    return this.state.started;
  }

  get paused(): boolean {
    return this.is === 'paused';
  }

  get outcome(): Outcome | undefined {
    return 'outcome' in this.state ? this.state.outcome : undefined;
  }

  addFollower(follower: Follower): void {
    this.followers.add(follower);
  }

  removeFollower(follower: Follower): void {
    this.followers.delete(follower);
  }

  emitLeg(detail: LegEventDetail): void {
    const { id: childId, agent, scope } = this.thread;
    scope.emit(Object.assign(detail, { callId: this.id, childId, agent: agent.id }));
  }

  /** `roundLedger` counts a new child, if a round asked for it. */
  begin(roundLedger?: Ledger, timeoutMs = this.thread.scope.runtime.limits.timeout): void {
    const { thread } = this;
    if (!thread.lastEnding) this.countedIn = roundLedger;
    this.countedIn?.addChild();
    this.backstop = new Countdown(timeoutMs, () => this.stop('timed_out'));
    thread.scope.works.begin();
    thread.beginLeg(this);
  }

  /** Begins where another host paused it. The transcript already holds its task. */
  carryOn({ firstMessage, timeLeftMs, usage }: Pause & { firstMessage: number }): void {
    this.usage = usage;
    this.state = { is: 'recording', started: true };
    this.firstMessage = firstMessage;
    this.begin(undefined, timeLeftMs);
  }

  launch(): boolean {
    if (!this.take({ type: 'launch' })) return false;
    for (const follower of this.followers) follower.legLaunched?.();
    return true;
  }

  start(): boolean {
    const carriedOn = this.started;
    if (!this.take({ type: 'start' })) return false;
    if (carriedOn) {
      this.emitLeg({ type: 'delegate:continued' });
      return true;
    }
    const { transcript, lastEnding } = this.thread;
    for (const follower of this.followers) follower.legStarted?.();
    this.firstMessage = transcript.messages.length;
    transcript.addTask({ role: 'user', text: this.task }, { type: 'started' });
    if (!this.outcome)
      this.emitLeg({ type: lastEnding ? 'delegate:agent_resumed' : 'delegate:agent_spawned' });
    if (this.followers.size === 0) this.handOver();
    return true;
  }

  handOver(): void {
    if (this.started && !this.outcome) this.emitLeg({ type: 'delegate:handed_over' });
  }

  holdClock(held: boolean): void {
    this.clockHolds += held ? 1 : -1;
    this.setClock();
  }

  override countModelCall(change: 1 | -1): void {
    super.countModelCall(change);
    this.setClock();
  }

  /** Its own model call always counts, since it may be in the very slot that a child of its own waits for. */
  private setClock(): void {
    this.backstop?.hold(this.clockHolds > 0 && this.modelCallsInFlight === 0);
  }

  wrapUp(): void {
    this.take({ type: 'wrap_up' });
  }

  /** A new leg is first recorded, so that the next host never carries on one that its parent does not know of. */
  override drain(): void {
    if (this.is === 'launching' || (this.is === 'recording' && this.started)) this.pause();
    else super.drain();
  }

  /** No record says how far a runner got that calls its model by itself, so that leg cannot be carried on. */
  cutOff(): void {
    if (this.is === 'running' && !this.calledModel) this.fail('interrupted', 'Its host shut down.');
    else if (this.is === 'recording') this.end(refusal('not_stored', 'The host shut down first.'));
    else this.pause();
  }

  pause(): void {
    if (this.is === 'wrapping_up') return this.exhaust('leg');
    if (!this.take({ type: 'pause' })) return;
    const { id: callId, thread, budget, usage } = this;
    const leftMs = this.backstop?.leftMs ?? Infinity;
    const timeLeftMs = leftMs === Infinity ? null : Math.max(1, leftMs);
    this.backstop?.cancel();
    thread.scope.runtime.launches.stopListening(callId);
    this.shutDown(true);
    thread.transcript.closeBatch();
    // A listener may have stopped it meanwhile.
    if (this.paused)
      thread.journal.append({
        type: 'paused',
        callId,
        budget: budget.limit,
        modelCalls: budget.used,
        timeLeftMs,
        ...(usage && { usage }),
        ...(thread.parent?.parent && !thread.parent.leg && { alone: true }),
      });
    thread.scope.works.end();
    for (const follower of this.followers) follower.legPaused?.();
    if (this.paused) this.emitLeg({ type: 'delegate:paused' });
  }

  /** Whatever the summary says, the work is incomplete. */
  exhaust(limit: 'leg' | 'tree', summary = ''): void {
    if (isBlank(summary)) return this.end({ status: 'budget_exhausted', limit, partial: this.partial() });
    const partial: PartialWork = { kind: 'text', text: summary };
    this.end({ status: 'budget_exhausted', limit, partial, ...this.earlierThan(summary) });
  }

  complete(answer: string): void {
    this.end({ status: 'completed', answer, ...this.earlierThan(answer) });
  }

  fail(reason: FailureReason, message: string): void {
    if (!this.outcome) this.end({ status: 'failed', reason, message, partial: this.partial() });
  }

  /** The rest of its tree may have spent the tokens meanwhile. */
  override askAgain(): void {
    if (this.hasAccess && !this.thread.ledger.hasTokens) this.exhaust('tree');
  }

  lackApprover(message: string): void {
    if (this.hasAccess) this.fail('needs_approval', message);
  }

  loseModel(how: ModelLoss): void {
    if (this.is === 'wrapping_up') this.exhaust('leg');
    else if (how === 'stalled') this.stop('stalled');
    else if (how === 'filtered') this.fail('content_filter', "The provider's content filter refused it.");
    else this.fail('cut_stream', "Its model's reply was cut short.");
  }

  /** An outcome that it already has beats the stop, and waits no longer for the store. */
  stop(status: StopStatus): void {
    if (this.outcome) this.report();
    else this.end({ status, partial: this.partial() });
  }

  end(outcome: Outcome): void {
    if (this.started && isFailedStart(outcome)) return this.fail('interrupted', outcome.message);
    const wasPaused = this.paused;
    if (!this.take({ type: 'end', outcome })) return;
    const { id: callId, thread, started } = this;
    this.account(outcome);
    const undelivered = thread.inbox.turnAway();
    const stopped = isStop(outcome.status);
    const runnerIsOut = thread.hasOperations;
    if (stopped) {
      // Its runner unwinds only after this instant, so the result must not yet promise a resume.
      thread.beginOperation();
      void Promise.resolve().then(() => thread.endOperation());
    }
    if (this.budget.isCounted || outcome.status === 'completed' || runnerIsOut) this.flagBudget(outcome);
    thread.cancelChildren();
    this.shutDown(outcome.status !== 'completed' || thread.hasOperations);
    if (started) thread.transcript.closeBatch();
    if (undelivered.length > 0) thread.journal.append({ type: 'undelivered', callIds: undelivered });
    thread.journal.append({ type: 'outcome', callId, started, outcome, modelCalls: this.budget.used }, false);
    if (!wasPaused) thread.scope.works.end();
    const storing = thread.journal.flush();
    // The parent of a stopped leg waits for nothing.
    if (storing && started && !stopped) storing.then(() => this.report());
    else this.report();
  }

  report(): void {
    if (!this.take({ type: 'report' })) return;
    const { id: callId, thread, started } = this;
    const { conversationId, runtime } = thread.scope;
    const ending = { callId, outcome: this.outcome as Outcome };
    this.backstop?.cancel();
    thread.endLeg(this, ending, this.futileLegs);
    if (started) runtime.launches.stopListening(callId);
    else {
      runtime.launches.abandon(conversationId, callId);
      this.countedIn?.takeBackChild();
    }
    // Posted first, so that a round which the listener starts is shown the outcome.
    if (this.followers.size === 0 && started) thread.post(ending);
    this.emitLeg(closingEvent(ending.outcome, this.budget.inForce));
    for (const follower of this.followers) follower.legEnded(ending);
  }

  private take(step: LegStep): boolean {
    const state = next(legTransitions, this.state, step);
    if (state) this.state = state;
    return state !== undefined;
  }

  private get ownMessages(): Message[] {
    return this.thread.transcript.messages.slice(this.firstMessage);
  }

  private partial(): PartialWork {
    return readPartial(() => this.reportedPartial ?? workSoFar(this.ownMessages, this.draft));
  }

  private earlierThan(last: string): Pick<Outcome, 'earlier'> {
    const earlier = earlierText(this.ownMessages, last);
    return earlier ? { earlier } : {};
  }

  /** Adds what the leg has spent, and what it leaves behind. */
  private account(outcome: Outcome): void {
    const { thread, usage, ownMessages } = this;
    const { ledger, transcript, runningChildren, scope } = thread;
    this.futileLegs = countFutile(thread.futileLegs, outcome, ownMessages);
    if (!this.started) return;
    if (usage) outcome.usage = usage;
    if (ledger.usage) outcome.treeUsage = ledger.usage;
    if (runningChildren.length > 0) outcome.cancelledChildren = runningChildren.length;
    if (outcome.status === 'completed') return;
    const findings = findingsIn(
      ownMessages.concat(transcript.openResults),
      scope.runtime.limits.maxResultChars,
    );
    if (findings) outcome.findings = findings;
  }

  /** Says so if nothing held its runner to its budget. */
  private flagBudget(outcome: Outcome): void {
    const { budget, thread } = this;
    if (budget.limit === null || budget.inForce) return;
    outcome.budgetEnforced = false;
    const message = `The runner of ${thread.agent.id} does not enforce its budget of ${budget.limit} model calls.`;
    this.emitLeg({ type: 'delegate:warning', warning: 'budget_not_enforced', message });
  }
}
