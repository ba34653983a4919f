import { mintId } from '../id.ts';
import { next } from '../machine.ts';
import type { ToolCall, ToolMessage } from '../ports/model.ts';
import { isError, render } from '../render.ts';
import { type Ending, type FailedStart, type Result, refusal } from '../results.ts';
import { type Slot, toolMessage } from '../storage/transcript.ts';
import type { Reading } from '../threads/page.ts';
import type { Follower, LiveLeg, Thread } from '../threads/thread.ts';
import { after, type Timer } from '../time.ts';
import type { Caller } from '../work/caller.ts';
import { type CallState, type CallStep, callTransitions } from './call-states.ts';

export const callerStopped = refusal('refused', 'The caller was stopped.');

/** One use of a delegation tool. The bounds on its wait are here, and they never harm the child. */
export class Call implements Follower {
  readonly id: string = mintId();
  readonly caller: Caller;
  readonly toolCall: ToolCall;
  readonly settled: Promise<ToolMessage>;
  private state: CallState = { is: 'admitting' };
  private readonly slot: Slot | undefined;
  private waitTimer: Timer;
  private startTimer: Timer;
  private resolve!: (message: ToolMessage) => void;

  constructor(caller: Caller, toolCall: ToolCall, slot?: Slot) {
    this.caller = caller;
    this.toolCall = toolCall;
    this.slot = slot;
    this.settled = new Promise((resolve) => {
      this.resolve = resolve;
    });
    caller.emit({ type: 'call:started', toolCall, callId: this.id });
    caller.addCall(this);
  }

  get result(): Result | undefined {
    return this.state.is === 'settled' ? this.state.result : undefined;
  }

  follow(leg: LiveLeg, reading?: Reading): void {
    if (!this.take({ type: 'follow', leg, reading })) return;
    leg.addFollower(this);
    this.caller.thread.transcript.markFollowed(this.slot);
  }

  /** Cancels the leg that it began, if it is still waiting for that. */
  cancelOwnLeg(): void {
    if ('leg' in this.state && this.state.leg.id === this.id) this.state.leg.stop('cancelled');
  }

  act(fallback: Result): void {
    this.take({ type: 'act', fallback });
  }

  /** Arms the round's reserve and `maxWait`. */
  boundWait(ownBoundMs: number | null = null): void {
    const { thread, round } = this.caller;
    const maxWaitMs = round ? thread.scope.runtime.limits.maxWait : null;
    const waitMs = Math.min(this.caller.usableMs(), maxWaitMs ?? Infinity, ownBoundMs ?? Infinity);
    if (waitMs <= 0 || ('leg' in this.state && this.state.leg.paused)) this.stopWaiting();
    else if (waitMs < Infinity && !this.result) this.waitTimer = after(waitMs, () => this.stopWaiting());
  }

  /** Arms `startTimeout`. */
  boundStart(): void {
    const { startTimeout } = this.caller.thread.scope.runtime.limits;
    if (this.state.is === 'awaiting_start') this.startTimer ??= after(startTimeout, () => this.stopWaiting());
  }

  legLaunched(): void {
    this.boundStart();
  }

  legStarted(): void {
    this.take({ type: 'leg_started' });
  }

  legPaused(): void {
    this.stopWaiting();
  }

  legEnded(ending: Ending): void {
    if ('leg' in this.state) this.deliver(this.state.leg.thread, ending, this.state.reading);
  }

  stopWaiting(): void {
    const { state } = this;
    if (state.is === 'settled') return;
    if (state.is === 'admitting') return this.refuse(callerStopped);
    if (state.is === 'acting') return this.settle(state.fallback);
    const { leg } = state;
    if (leg.outcome) {
      // An outcome that only waits for the store beats the bound.
      leg.report();
      return this.legEnded({ callId: leg.id, outcome: leg.outcome });
    }
    const status = leg.started ? 'handed_over' : 'start_unconfirmed';
    const { id: childId, agent } = leg.thread;
    this.settle({ kind: 'delegation', callId: this.id, childId, agent: agent.id, status, resumable: false });
    leg.handOver();
  }

  /** `child` is the one that a refused resume was about. */
  refuse(failure: FailedStart, child?: Thread): void {
    const about = child && { childId: child.id, agent: child.agent.id };
    this.settle({ kind: 'delegation', callId: this.id, ...about, resumable: false, ...failure });
  }

  deliver(child: Thread, ending: Ending, reading: Reading | undefined): void {
    this.settle(child.resultOf(ending, this.id, reading), ending.callId);
  }

  /** `shown` names the leg whose outcome this is, which then needs no place in the inbox. */
  settle(result: Result, shown?: string): void {
    const { caller, toolCall, state } = this;
    if (!this.take({ type: 'settle', result })) return;
    clearTimeout(this.waitTimer);
    if ('leg' in state) state.leg.removeFollower(this);
    caller.removeCall(this);
    const message = toolMessage(toolCall, render(result, caller.isInReserve), isError(result));
    if (shown !== undefined) caller.thread.inbox.remove(shown);
    caller.thread.transcript.addResult(this.slot, message, shown);
    caller.emit({ type: 'call:settled', toolCall, callId: this.id, result, text: message.text });
    this.resolve(message);
  }

  private take(step: CallStep): boolean {
    const state = next(callTransitions, this.state, step);
    if (!state) return false;
    const change = Number(state.is === 'awaiting_start') - Number(this.state.is === 'awaiting_start');
    this.state = state;
    this.caller.thread.scope.runtime.launches.countAwaitingStart(change);
    if (change < 0) clearTimeout(this.startTimer);
    return true;
  }
}
