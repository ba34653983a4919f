import type { Limits } from '../core/limits.ts';
import type { CoreEvent } from '../core/ports/events.ts';
import type { PromptFile } from '../core/ports/files.ts';
import type { Launcher } from '../core/ports/launcher.ts';
import type {
  Message,
  Model,
  ModelRequest,
  Reply,
  Shortener,
  ToolCall,
  ToolSpec,
  Whereabouts,
} from '../core/ports/model.ts';
import type { Assignment } from '../core/ports/runner.ts';
import type { Store } from '../core/ports/store.ts';
import type { Claim, ClaimedUsage, Declaration, LegEvent, RoundReport } from '../history/history.ts';
import type { Mistake, Seen } from '../history/verbatim.ts';
import type { Feature, Hardship } from '../scenario/features.ts';
import type { Agent } from '../scenario/schema.ts';
import type { HookLog } from './host/hook-log.ts';

/** A call of the script, for a target to put in its own words. Each text holds a marker, which must survive. */
export type Intent =
  | { kind: 'delegate'; agent: string; task: string; maxModelCalls?: unknown }
  | { kind: 'resume'; agent: string; childId: string; task: string; maxModelCalls?: unknown }
  | { kind: 'wait'; childId: string; offset?: number; earlier?: true; note: string }
  | { kind: 'send'; childId: string; message: string; note: string }
  | { kind: 'cancel'; childId: string; note: string }
  | { kind: 'read'; toolCallId: string; shown: string; offset: number; note: string }
  | { kind: 'list'; note: string }
  | { kind: 'tool'; tool: string; note: string; guarded?: boolean };

/** The one of `world.tools` that needs approval. It plays each scripted call that has an `approval`. */
export const GUARDED_TOOL = 'guarded_tool';

/** A target at work in one world. */
export interface Running {
  /** Runs one round, with the earlier rounds' transcript. The signal is the user's stop. */
  prompt(text: string, signal: AbortSignal, files?: PromptFile[]): Promise<string>;
  /** The user's stop, for what runs on between rounds. */
  stop?(): void;
  /** Ends the running round alone, and leaves earlier children at work. */
  interrupt?(): void;
  /** Resumes a child from outside, so that the harness can test a claim that it is resumable. */
  resume?(childId: string, task: string): Promise<unknown>;
  /** Shuts down gracefully, so that another host can go on. */
  drain?(): Promise<void>;
  /** Runs another conversation beside this one, until `over` resolves. */
  neighbour?(over: Promise<void>): Promise<void>;
  dispose?(): void | Promise<void>;
  /** Subscriptions that are still held after `dispose`. */
  subscriptions?(): number;
  /** Whatever else is left after `dispose`, each as a sentence. */
  strays?(): string[];
}

/** A scripted call in a target's own words. */
export interface Phrase extends Omit<ToolCall, 'id'> {
  /** It passes the conversation itself to the child, so the model makes no other call in that turn. */
  handoff?: boolean;
  /** The task is the one item of this list, which may be able to take so many. */
  batch?: { field: string; most: number };
}

/** What is under test. */
export interface Target extends Omit<Declaration, 'hasInbox'> {
  name: string;
  /** The scenario agents that have a player of their own. A delegation to each is rehearsed. */
  roles?: readonly string[];
  /** A scenario that needs one of these is `unsupported`, and generated ones leave them out. */
  lacks?: readonly Feature[];
  /** The hard kinds of trouble that it means to survive. Generated and built-in scenarios have only these. */
  handles?: readonly Hardship[];
  /** It has a tool that needs approval, and its host asks `world.askPerson`. */
  approvals?: boolean;
  /** It passes the core's own events to `world.overheard`, so those are judged too. */
  verbatim?: boolean;
  /** The bounds that it keeps. Only these are held against it. */
  promises(limits: Limits): Partial<Limits>;
  /** Its agents keep the budget that it promises, whatever budgets a scenario gives its own. */
  ownBudgets?: boolean;
  /** Undefined: it has no such tool. `offered` are the tools in the request, and `caller` the scenario's agent. */
  phrase(intent: Intent, offered: readonly ToolSpec[], caller: string): Phrase | undefined;
  /** What a result says of itself. Where this gives nothing, the result's own words and fields are read. */
  claim?(output: unknown, isError: boolean): Claim | undefined;
  /** Reads a user message as the late outcome of a handed-over call. Only a target with an inbox has this. */
  notice?(text: string): Claim | undefined;
  /** How it would tell of this answer, for a child to imitate. Without this, the rehearsal's result is imitated. */
  successOf?(ids: Pick<Claim, 'callId' | 'childId' | 'agent'>, answer: string): string;
  /** How the error of a round says that it ended: `capped`, `stopped`, `stalled` or `failed`. */
  roundClaim?(error: unknown): string | undefined;
  /** It calls only `world.model`, so it needs no `fetch` and no guard on the network. */
  direct?: boolean;
  /** Awaited before each run, on the real clock. */
  prepare?(): Promise<void>;
  start(world: World): Running | Promise<Running>;
}

/** A request to the scripted model, whichever way it came. */
export interface ProviderRequest
  extends Partial<Pick<ModelRequest, 'signal' | 'update' | keyof Whereabouts>> {
  /** The system messages, which `messages` leaves out. */
  instructions?: string;
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  toolChoice: 'auto' | 'none';
  /** Puts an answer into the JSON that the request asks for. Each `variant` gives other numbers and choices. */
  shape?(text: string, variant: number): string;
  /** For a format that gives a call's arguments as an object: what becomes of those that are no JSON. */
  brokenCalls?: 'withheld' | 'impossible';
  /** The client has closed the stream. Nothing of the call is then left in the target, whatever it ignores. */
  dropped?: Promise<void>;
}

export interface ProviderReply extends Reply {
  /** The provider ended the reply at a call whose arguments were broken, and kept that call to itself. */
  malformed?: boolean;
}

/** What a target runs in. After a crash it gets a new one, and the old one is dead. */
export interface World {
  limits: Limits;
  host: {
    streaming: boolean;
    neighbours?: boolean;
    ids: boolean;
    context: boolean;
    budgets: boolean;
    approver?: false;
    rewords?: boolean;
    /** Its listener stops the work at some event. */
    stops: boolean;
  };
  /** The first is the top agent. */
  agents: {
    id: string;
    name: string;
    maxModelCalls: number | null;
    delegates?: string[];
    runner?: Agent['runner'];
  }[];
  /** The names of the ordinary tools that the script calls. */
  tools: string[];
  /** The scripted model, called directly. */
  model: Model;
  /**
   * The same model for a provider's client. It rejects with a `ProviderError`, a reset connection's error or the
   * signal's reason. A call that will be an HTTP error sends no update first, and a cut one has `finished: false`.
   */
  provider(request: ProviderRequest, streaming: boolean): Promise<ProviderReply>;
  /** The same model behind the providers' HTTP APIs. During a run the global `fetch` leads here too. */
  fetch: typeof fetch;
  /**
   * Runs an ordinary tool. The marker is looked for in `input`, then in `toolCallId`. Only a scenario with
   * `returns` gives anything but a string.
   */
  runTool(input: unknown, options?: { signal?: AbortSignal; toolCallId?: string }): Promise<string>;
  /** Asks the scripted person about a call, which is found as for `runTool`. Aborting withdraws the request. */
  askPerson(input: unknown, options?: { signal?: AbortSignal; toolCallId?: string }): Promise<boolean>;
  /** Why the person has just denied a call, if they said. */
  reasonFor(call: ToolCall): string | undefined;
  /** The host's `shorten`, if it has one. */
  shorten?: Shortener;
  /** A runner with hooks begins a round or a leg. Gives the place for what it does. */
  assigned(assignment: Assignment): HookLog;
  store: Store;
  /** Opens a conversation, again and again while the store is in trouble. */
  keepOpening<Opened>(open: () => Promise<Opened>): Promise<Opened>;
  launcher: Launcher;
  /** The core has emitted an event. Gives the place for what its host sees beside it, while that host lives. */
  overheard(event: CoreEvent): Seen | undefined;
  /** The host's listener has dealt with an event. A host with `stops` may now stop the work. */
  heard(event: CoreEvent): void;
  /** The core's host asks for something that must be refused. Gives the place for the error. */
  mistook(what: Mistake['what']): Mistake;
  /** What the core's host finds in `messages`, once it has opened the conversation and as it goes away. */
  saw(when: 'opened' | 'left', messages: readonly Message[]): void;
  /** What the core has listed as unfinished, just before it opens the conversation. */
  listed(conversationIds: string[]): void;
  /** A call has settled. Give its `input` too where tool-call ids may repeat. */
  settled(
    toolCallId: string,
    output: unknown,
    details?: { input?: unknown; isError?: boolean; claim?: Claim },
  ): void;
  /** The target's own ids for a call, as soon as it has them. */
  identified(toolCall: Pick<ToolCall, 'id' | 'input'>, ids: { callId: string; childId?: string }): void;
  /** The target says how the leg that this call started has ended. */
  closed(callId: string, status: string, claimed?: ClaimedUsage): void;
  /** The target has emitted an event about the leg that this call started. */
  announced(callId: string, event: LegEvent): void;
  /** The answer that the running round is about to give is not stored, and its user is told so. */
  unstored(): void;
  /** Ends the run as `unsupported`: it has come to something that the target cannot play. */
  cannotExpress(what: string): void;
  /** What the target says of the round that is ending. */
  reported(report: RoundReport): void;
  /** The target tells its host that an outcome is unread. A host with `wake` then begins a round. */
  unread(): void;
  /** Whether the runner of this task is to give its answer and then stay, until it is aborted. Absent if none is. */
  lingers?(task: string): boolean;
  /** The provider has answered a request with a 400, for this reason. */
  refused(reason: string): void;
  /** Ends the run as one that cannot be judged. */
  cannotJudge(cause: string): void;
}
