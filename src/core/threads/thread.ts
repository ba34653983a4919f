import type { Agent, Delegates } from '../agents.ts';
import type { ToolSpec, Usage } from '../ports/model.ts';
import { render } from '../render.ts';
import {
  type DelegationResult,
  type Ending,
  isFailedStart,
  type Outcome,
  type Resumability,
  type StopStatus,
} from '../results.ts';
import type { Scope } from '../scope.ts';
import { Journal } from '../storage/journal.ts';
import { Transcript } from '../storage/transcript.ts';
import { MOST_FUTILE_LEGS } from './futility.ts';
import { Inbox } from './inbox.ts';
import { Ledger } from './ledger.ts';
import { pageOf, type Reading } from './page.ts';
import { Waker } from './waker.ts';

/** A call that waits for a leg. */
export interface Follower {
  legLaunched?(): void;
  legStarted?(): void;
  legPaused?(): void;
  legEnded(ending: Ending): void;
}

/** A leg, as all but its own runner see it. */
export interface LiveLeg {
  readonly id: string;
  readonly thread: Thread;
  readonly started: boolean;
  readonly paused: boolean;
  readonly outcome: Outcome | undefined;
  addFollower(follower: Follower): void;
  removeFollower(follower: Follower): void;
  /** Says that a call has stopped waiting for it. */
  handOver(): void;
  stop(status: StopStatus): void;
  /** Has it pause at its next model call. */
  drain(): void;
  /** Has it pause now, whatever it is doing. */
  cutOff(): void;
  /** Reports an outcome that only waits for the store. */
  report(): void;
  /** Stops its `timeout` while it, or a leg below it, waits for a provider slot. */
  holdClock(held: boolean): void;
}

/** An agent with a transcript: the top agent or a child. */
export class Thread {
  readonly id: string;
  readonly agent: Agent;
  readonly scope: Scope;
  readonly parent: Thread | null;
  readonly depth: number;
  /** One top-level child and all below it share this. */
  readonly ledger: Ledger;
  readonly journal: Journal;
  readonly transcript: Transcript;
  readonly inbox = new Inbox();
  /** Only the top agent has this. */
  readonly waker: Waker | undefined;
  readonly delegates: Delegates;
  private readonly ownChildren = new Map<string, Thread>();
  /** The legs of its children that have not been reported yet. */
  private readonly childLegs = new Set<LiveLeg>();
  private liveLeg: LiveLeg | undefined;
  private ending: Ending | undefined;
  /** Model and tool calls that have not really ended, whether or not anyone still waits for them. */
  private operations = 0;
  /** It was last reported as not resumable, so an event is owed when that changes. */
  private owesResumable = false;
  private futile = 0;

  constructor(id: string, agent: Agent, scope: Scope, parent: Thread | null) {
    const { maxTreeModelCalls, maxTreeChildren, maxTreeTokens } = scope.runtime.limits;
    this.id = id;
    this.agent = agent;
    this.scope = scope;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.ledger = parent?.parent
      ? parent.ledger
      : new Ledger(maxTreeModelCalls, maxTreeChildren, maxTreeTokens);
    this.delegates = (agent.delegates ?? parent?.delegates) as Delegates;
    const author = { thread: id, parent: parent?.id ?? null, agent: agent.id };
    this.journal = new Journal(scope, author, () => this.restIfDone());
    this.transcript = new Transcript(this.journal);
    this.waker = parent ? undefined : new Waker(scope, this.inbox, this.journal);
  }

  get toolSpecs(): readonly ToolSpec[] {
    return this.agent.toolSpecs(this.delegates);
  }

  /** Its children that are at work, or about to start. */
  get runningChildren(): Thread[] {
    return [...this.childLegs].filter((leg) => !leg.outcome).map((leg) => leg.thread);
  }

  /** Those, and the ones whose outcome still waits for the store. */
  get unreportedChildren(): Thread[] {
    return [...this.childLegs].map((leg) => leg.thread);
  }

  /** How many of its last legs in a row failed without taking a turn. */
  get futileLegs(): number {
    return this.futile;
  }

  get children(): ReadonlyMap<string, Thread> {
    return this.ownChildren;
  }

  /** Its own leg, from the call until the outcome is reported. */
  get leg(): LiveLeg | undefined {
    return this.liveLeg;
  }

  /** Of the last of its legs that started. */
  get lastEnding(): Ending | undefined {
    return this.ending;
  }

  get hasOperations(): boolean {
    return this.operations > 0;
  }

  get resumability(): Resumability {
    const { journal } = this;
    if (this.liveLeg) return { resumable: false };
    if (this.hasOperations) return { resumable: false, resumeStatus: 'pending_child_cleanup' };
    if (!this.ledger.allowsModelCall) return { resumable: false, resumeStatus: 'tree_limit' };
    if (!this.scope.runtime.agents.has(this.agent.id))
      return { resumable: false, resumeStatus: 'agent_removed' };
    if (journal.status === 'stored' && this.futile >= MOST_FUTILE_LEGS)
      return { resumable: false, resumeStatus: 'no_progress' };
    if (journal.status === 'stored') return { resumable: true };
    return {
      resumable: false,
      resumeStatus: journal.status === 'storing' ? 'pending_child_cleanup' : 'not_stored',
    };
  }

  /** It is running or cleaning up, so a second leg would work beside the first. */
  get isBusy(): boolean {
    return this.liveLeg !== undefined || this.resumability.resumeStatus === 'pending_child_cleanup';
  }

  /** Every thread below it, parents first. */
  descendants(): Thread[] {
    const found = [...this.ownChildren.values()];
    for (const thread of found) for (const child of thread.ownChildren.values()) found.push(child);
    return found;
  }

  /** Makes it one of its parent's children, as an earlier owner left it. */
  restore(
    lastEnding: Ending | undefined,
    spent: { modelCalls: number; usage?: Usage; futileLegs: number },
  ): void {
    this.join();
    this.ledger.spend(spent.modelCalls);
    this.ledger.spendTokens(spent.usage);
    this.futile = spent.futileLegs;
    this.ending = lastEnding;
  }

  beginLeg(leg: LiveLeg): void {
    this.join();
    this.liveLeg = leg;
    this.parent?.childLegs.add(leg);
  }

  /** A child whose first leg never started is no child. */
  endLeg(leg: LiveLeg, ending: Ending, futileLegs: number): void {
    this.futile = futileLegs;
    this.parent?.childLegs.delete(leg);
    if (this.liveLeg === leg) this.liveLeg = undefined;
    if (leg.started) this.ending = ending;
    else if (!this.ending && this.parent?.ownChildren.delete(this.id)) this.ledger.takeBackChild();
    this.owesResumable = !this.resumability.resumable;
    this.restIfDone();
  }

  cancelChildren(): void {
    for (const leg of this.childLegs) leg.stop('cancelled');
  }

  beginOperation(): void {
    this.operations += 1;
  }

  endOperation(): void {
    this.operations -= 1;
    this.restIfDone();
  }

  /** Keeps an outcome that nobody waits for until its parent's next model call. It starts no round. */
  post(ending: Ending): void {
    const { callId, outcome } = ending;
    // Only the user cancels a child whose outcome is posted.
    this.parent?.inbox.addOutcome(callId, this.id, outcome.status !== 'cancelled', (toolsOff) =>
      render(this.resultOf(ending, callId), toolsOff),
    );
    this.parent?.waker?.check();
  }

  /** One of its outcomes as its parent is told it now: cut to size, and resumable only if it is so now. */
  resultOf({ outcome }: Ending, callId: string, reading?: Reading): DelegationResult {
    if (isFailedStart(outcome)) return { kind: 'delegation', callId, resumable: false, ...outcome };
    const { maxResultChars } = this.scope.runtime.limits;
    const result: DelegationResult = {
      kind: 'delegation',
      callId,
      childId: this.id,
      agent: this.agent.id,
      // One that never started is no child.
      ...(this.ending || this.liveLeg ? this.resumability : { resumable: false }),
      ...pageOf(outcome, maxResultChars, reading),
    };
    const { unreadMessages } = this.inbox;
    if (unreadMessages > 0) result.unreadMessages = unreadMessages;
    return result;
  }

  /** Lets go of its children, once the conversation has closed. */
  clear(): void {
    this.ownChildren.clear();
    this.childLegs.clear();
    this.inbox.clear();
    this.waker?.cancel();
  }

  private join(): void {
    if (!this.parent || this.parent.ownChildren.has(this.id)) return;
    this.parent.ownChildren.set(this.id, this);
    this.ledger.addChild();
  }

  /** A child that has ended and is stored needs no transcript in memory, and may now be resumable. */
  private restIfDone(): void {
    if (!this.parent || this.liveLeg || this.hasOperations || this.journal.isBehind) return;
    this.transcript.unload();
    if (!this.owesResumable || this.scope.closed || !this.ending || !this.resumability.resumable) return;
    this.owesResumable = false;
    const { callId } = this.ending;
    this.scope.emit({ type: 'delegate:resumable', callId, childId: this.id, agent: this.agent.id });
  }
}
