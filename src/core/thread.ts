import { Journal } from './journal.ts';
import type { Leg } from './leg.ts';
import type { Outcome, Resumability } from './results.ts';
import type { Agent, Scope } from './runtime.ts';
import { Transcript } from './transcript.ts';

/** A leg that is over. */
export interface Ending {
  callId: string;
  child: Thread;
  outcome: Outcome;
}

/** A message from the parent. */
export interface Letter {
  callId: string;
  text: string;
}

export type InboxItem = Ending | Letter;

/** What one top-level child and all below it have spent. It never resets. */
export interface Tree {
  modelCalls: number;
  children: number;
}

/** An agent with a transcript: the top agent or a child. */
export class Thread {
  readonly id: string;
  readonly agent: Agent;
  readonly scope: Scope;
  readonly parent: Thread | null;
  readonly depth: number;
  readonly tree: Tree;
  readonly journal: Journal = new Journal(this);
  readonly transcript: Transcript = new Transcript(this.journal);
  /** What its next model call is shown, by call id. */
  readonly inbox = new Map<string, InboxItem>();
  readonly children = new Map<string, Thread>();
  /** The legs of its children that have not been reported yet. */
  readonly childLegs = new Set<Leg>();
  /** Its own leg, from the call until the outcome is reported. */
  leg: Leg | undefined;
  lastEnding: Ending | undefined;
  /** Model and tool calls that have not really ended, whether or not anyone still waits for them. */
  operations = 0;
  /** It was last reported as not resumable, so an event is owed when that changes. */
  owesResumable = false;

  constructor(id: string, agent: Agent, scope: Scope, parent: Thread | null) {
    this.id = id;
    this.agent = agent;
    this.scope = scope;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.tree = parent?.parent ? parent.tree : { modelCalls: 0, children: 0 };
  }

  get treeHasCalls(): boolean {
    const { guards, limits } = this.scope.runtime;
    return guards.treeHasRoom(this.tree.modelCalls, limits.maxTreeModelCalls);
  }

  get resumability(): Resumability {
    const { leg, operations, journal } = this;
    if (leg) return { resumable: false };
    if (operations > 0) return { resumable: false, resumeStatus: 'pending_child_cleanup' };
    if (!this.treeHasCalls) return { resumable: false, resumeStatus: 'tree_limit' };
    if (journal.stored) return { resumable: true };
    return { resumable: false, resumeStatus: journal.flushed ? 'pending_child_cleanup' : 'not_stored' };
  }

  announceIfResumable(): void {
    if (!this.owesResumable || this.scope.closed || !this.lastEnding || !this.resumability.resumable) return;
    this.owesResumable = false;
    const { callId } = this.lastEnding;
    this.scope.emit({ type: 'delegate:resumable', callId, childId: this.id, agent: this.agent.id });
  }

  endOperation(): void {
    this.operations -= 1;
    this.announceIfResumable();
  }
}
