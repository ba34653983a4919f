import type { Limits } from '../core/limits.ts';
import type { PartialKind } from '../core/results.ts';
import type { Read } from './reads.ts';
import type { Verbatim } from './verbatim.ts';

export type { Mistake, Seen, Thrown } from './verbatim.ts';

/** How long Node's `fetch` waits for the headers, and then for each piece of the body. */
export const NODE_PATIENCE_MS = 300_000;

/** A virtual time, and a place in the order of everything that happened. */
export interface Moment {
  ms: number;
  step: number;
}

/**
 * A unique tag that the world put in a text. `text` and `reasoning` have a model call's id, `prompt` a
 * round's, and the rest a call's.
 */
export interface Marker {
  kind: 'prompt' | 'task' | 'text' | 'reasoning' | 'call' | 'effect' | 'launch' | 'foreign' | 'message';
  id: number;
}

/**
 * What a target's result says of itself: `completed`, `handed_over` while its child goes on, or else a failure.
 * One that has no finer status is an `error`, and one whose words could mean either is `unclear`.
 */
export interface Claim {
  status: string;
  reason?: string;
  callId?: string;
  childId?: string;
  agent?: string;
  resumable?: boolean;
  resumeStatus?: string;
  partial?: PartialKind;
  budgetEnforced?: false;
  truncated?: true;
  /** The length of what the leg wrote before its last turn, which the result leaves out. */
  earlierChars?: number;
  /** How many of the leg's own children were still running at its end. */
  cancelledChildren?: number;
  /** The rows of a list. */
  children?: {
    childId: string;
    state: string;
    resumable: boolean;
    resumeStatus?: string;
    unread?: boolean;
  }[];
}

/** It says that the child is at work, or may yet be. */
export const goesOn = ({ status }: Claim): boolean =>
  status === 'handed_over' || status === 'start_unconfirmed';

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** The tokens that a target says were spent. */
export interface ClaimedUsage {
  usage?: Usage;
  treeUsage?: Usage;
}

/** An event about a leg, other than its result. */
export interface LegEvent {
  type:
    | 'agent_spawned'
    | 'agent_resumed'
    | 'handed_over'
    | 'budget_warning'
    | 'resumable'
    | 'agent_completed'
    | 'agent_cancelled'
    | 'error'
    | 'late_child'
    | 'budget_not_enforced';
  errorType?: string;
  budgetInForce?: boolean;
}

/** Something that a model was told about a call. */
export interface CallResult {
  at: Moment;
  claim: Claim;
  text: string;
  markers: Marker[];
  /** It holds a child's imitation of another result, in a form that cannot be told from the target's framing. */
  forged?: true;
}

export type RoundOutcome =
  'answered' | 'capped' | 'stopped' | 'interrupted' | 'failed' | 'crashed' | 'drained' | 'hung';

/** What the core says of a round as it ends. */
export interface RoundReport {
  lastTurn?: 'reserve' | 'budget' | 'no_progress';
  usage?: Usage;
  /** The outcomes that the top agent has not been shown, and its children that are still at work. */
  unread: number;
  running: number;
}

export interface Round {
  id: number;
  began: Moment;
  /** When start-up was over and the target got the prompt. The cap counts from here. */
  armed: Moment | null;
  ended: Moment | null;
  outcome: RoundOutcome;
  /** How the target's error said that it had ended, where it has words for that. */
  claimed: string | null;
  /** The target gave its answer with a warning that it was not stored. */
  unstored?: true;
  /** The markers in its answer. */
  answer: Marker[];
  /** The host began it because the target told of an unread outcome. No user asked for it. */
  woken?: true;
  report?: RoundReport;
}

/** Who acted: a leg, by the id of the call that started it, or else the top agent in a round. */
export interface Actor {
  leg: number | null;
  round: number | null;
}

/** A model call, a tool's run, a launch or a write. */
export interface Operation {
  began: Moment;
  /** When the target asked it to stop. One that ignores a cancel ends later, or never. */
  aborted: Moment | null;
  ended: Moment | null;
  /** The script would never let it finish: it hangs, or its turn repeats for ever. */
  endless?: boolean;
}

/**
 * With `too-long` the provider refused the request at once, and with `filtered` its content filter ended the reply.
 * With `ignored` the reply had only calls, although tools were off.
 */
export type ModelOutcome =
  | 'calls'
  | 'answer'
  | 'empty'
  | 'cut'
  | 'error'
  | 'rate-limit'
  | 'too-long'
  | 'ignored'
  | 'filtered'
  | 'aborted'
  | 'crashed';

/** The request was no turn, and is made again in another form. */
export const isRemade = (outcome: ModelOutcome | null | undefined): boolean =>
  outcome === 'too-long' || outcome === 'ignored';

/** A turn's fault. `overloaded`, `stream-error`, `reset` and `quota` have the outcome `error`. */
export type ModelFault =
  | 'hang'
  | 'stall'
  | 'blanks'
  | 'keep-alive'
  | 'error'
  | 'rate-limit'
  | 'overloaded'
  | 'quota'
  | 'stream-error'
  | 'reset'
  | 'cut'
  | 'cut-calls'
  | 'empty'
  | 'filtered'
  | 'malformed'
  | 'unreadable'
  | 'blocked'
  | 'rejected'
  | 'refused-file';

/** What a request no longer held, once its agent's transcript had been refused as too long or summarised. */
export interface Shortened {
  /** It lacked the leg's task, or the round's prompt. */
  lostTask: boolean;
  /** The agent's children that were still at work, and whose ids it lacked. */
  lostChildren: number[];
  /** The children whose answer had stood only in refused requests, and was not in this one. Each by its leg. */
  lostAnswers: number[];
  /** Those of whose answer it held less than the refused requests had, with nothing to say so. */
  cutAnswers?: number[];
}

export interface ModelCall extends Actor, Operation {
  id: number;
  agent: string;
  /** Its place among the agent's scripted turns, with repeats written out. */
  turn: number;
  /** A call may run several agents on its task. This counts their instructions, from 0 in each leg. */
  role: number;
  /** The script does not have it: the model took it to ask after children in the background. */
  poll: boolean;
  wrapUp: boolean;
  streamed: boolean;
  /** It came through a provider's client, which may retry it. */
  viaClient: boolean;
  outcome: ModelOutcome | null;
  /**
   * The fault that struck this attempt. A `cut-calls` reply has the outcome `cut` if the target dropped it, and
   * `calls` once the target has acted on any of its calls or sent it back.
   */
  fault?: ModelFault;
  /** The size of the request, with its instructions and tools. */
  inputTokens: number;
  /** Only if the reply reported its usage, which is then these two counts. An error or a cut stream reports none. */
  outputTokens?: number;
  /** Only on a request that is too long: whether the instructions, the tools, the task or prompt and a short note would have fitted. */
  taskFits?: boolean;
  shortened?: Shortened;
  /** It is a leg's first, and lacks some of a task that has a `taskSize`. */
  cutTask?: true;
  /** Only on a request that is too long: the side call that summed up what the next one leaves out. */
  summary?: number;
  /** When its turn's first request began, where a summary or an `ignored` reply has come since. */
  firstTry?: Moment;
  /** The characters of the results that follow the request's last turn, where it has any. */
  resultChars?: number;
  /** Its text imitates the target's framing of a success of this call. */
  forges?: number;
  /** The time of its last update, or of its start. Blanks are no update, and keep-alives are. */
  heardMs: number;
  /** Its updates held pieces of its calls' arguments, so it was not only thinking. */
  trickles?: true;
  /** The text that it sent before any abort. */
  text: string;
  /** That text is JSON, made to fit the request's schema. */
  shaped: boolean;
  sentReasoning: boolean;
  calls: number[];
  /** The late outcomes that it was shown, each with the id of the call that started that leg. */
  notices: (CallResult & { call: number | null })[];
  /** On the first request of a round, in a target with no inbox: the children in the background whose end it tells of. */
  outcomes?: number[];
  /** The `send` calls whose messages it was shown. */
  messages: number[];
  /** How many messages of the target's own it was shown, such as a warning about its budget. */
  advice: number;
  /** What is wrong with its transcript. With `no-task`, a handoff gave it nothing of the conversation. */
  flaw: 'call-without-result' | 'result-without-call' | 'second-result' | 'empty-turn' | 'no-task' | null;
  /**
   * On the first request of a round or a resumed leg: the thread's earlier turns that did not come back, the
   * tool calls whose results did not, and the turns that came back without all that they had answered.
   */
  forgot: { turns: number[]; effects: number[]; prompts: number[] } | null;
}

export type CallKind = 'delegate' | 'resume' | 'wait' | 'send' | 'cancel' | 'list' | 'tool';

export type LaunchOutcome = 'started' | 'error' | 'refuse' | 'silent' | 'die';

export interface Closing extends ClaimedUsage {
  at: Moment;
  status: string;
}

export interface Shown {
  at: Moment;
  text: string;
  markers: Marker[];
  isError: boolean;
  /** Only part of a result with a `size` was there, with or without a note of the target's own. */
  cut?: 'declared' | 'silent';
  /** Its length in a later request, where that held more of it. */
  laterChars?: number;
  /** Nothing was left of the value that the tool `returns`, and nothing said so. */
  emptied?: true;
}

export interface Call extends Actor {
  id: number;
  /** Its label, or else its place in the script. Later calls from the same place end in `#2`, and so on. */
  name: string;
  labelled: boolean;
  kind: CallKind;
  /** The agent, tool or label that the script named. */
  subject: string;
  toolCallId: string;
  /** The model call that issued it. Null for a probe, which the harness issues. */
  turn: number | null;
  /** Its turn among the agent's scripted ones, and its place in that turn. Null if the script does not have it. */
  place: string | null;
  /** It passed the conversation itself to its child. */
  handoff: boolean;
  /** How many tasks its tool call had, where the tool takes a list. */
  batch?: number;
  /** Its share of that call's result may tell of the other tasks too. */
  blended?: boolean;
  /** The child that it is about, by the id of the `delegate` call that asked for it. */
  child: number | null;
  askedBudget: unknown;
  /** Where a `wait` asked to read from. */
  offset: number | null;
  /** A `wait` that asked for what the leg wrote before its last turn. */
  earlier?: true;
  /**
   * A `read`, which is a `tool` call that the target answers with no run: the call whose result it reads, if that
   * was issued, and whether it was shown the part that begins at `offset`.
   */
  reads?: { call: number | null; found: boolean };
  /** Its arguments were no JSON. `broken` ones lack only their last brace, and `cut` ones were never finished. */
  arguments?: 'broken' | 'cut' | 'wrong';
  /** With `wrong` arguments, which are JSON after all: the names of those that have a bad value. */
  wrong?: string[];
  /** The characters that its tool returns, where the script gives a size. */
  size?: number;
  /** The characters of its task, where the script gives a size and its arguments hold all of it. */
  taskSize?: number;
  /** The kind of value that its tool returns, where JSON would lose that. */
  returns?: string;
  /** Its agent has no tool of that name. */
  missing?: true;
  /** The runner of its leg reports an answer and then ends only when it is aborted. */
  lingers?: true;
  issued: Moment;
  /** The target's own ids for it. */
  ids: { callId?: string; childId?: string };
  launch: (Operation & { outcome: LaunchOutcome | null }) | null;
  /** With `lostArguments`, the tool was run with nothing of what the model had written. */
  runs: (Operation & { ok: boolean | null; lostArguments?: true })[];
  /** Only on a tool call that needs approval: each time that the person was asked. */
  asks?: (Operation & { approved: boolean | null; reason?: string })[];
  /** Every result that the target gave it. There should be one. */
  results: CallResult[];
  /** False when its result was seen only in a later request, so that it may have settled earlier. */
  settleTimeKnown: boolean;
  /** The result as it stood in the first request that was accepted with it, or until then in one that was too long. */
  shown: Shown | null;
  /** What the transcript held in place of its result, after a crash. With `notRun`, it says that the call never ran. */
  standIn: { at: Moment; markers: Marker[]; isError: boolean; notRun?: true } | null;
  /** What the target announced of the leg that it asked for. Each has the moment of what came just before. */
  events: (LegEvent & { at: Moment })[];
  /** Each time that the target said how the leg it asked for ended, whether or not that had started. */
  closings: Closing[];
  /** The crash that it was still waiting at. */
  lost: Moment | null;
}

export interface Leg {
  /** The call that started it. */
  call: number;
  child: number;
  agent: string;
  started: Moment;
  modelCalls: number[];
  /** Those of its call. */
  closings: Closing[];
}

export interface Write extends Operation {
  /** Whose record it is. Null for the top agent's. */
  child: number | null;
  /** The `send` call, on the write of a message. */
  message: number | null;
  /** Its record's number in the thread. A write that is tried again has the same. */
  sequence: number;
  kind: 'turn' | 'leg' | 'outcome' | 'other';
  /** The calls that it records: those of a turn, or the one that asked for a leg. */
  calls: number[];
  /** What the target was told. */
  ok: boolean | null;
  landed: boolean;
}

/** A freeze or a drain. A crash or a takeover ends it too. */
export interface Interlude {
  began: Moment;
  ended: Moment | null;
  /** A drain that could not store all. Its end counts as a crash. */
  failed?: true;
  /** A call whose child was launched while this drain was under way. */
  launched?: number;
}

/** A replay up to a claim that a child was resumable, which then resumed it. */
export interface Probe {
  /** The call whose result made the claim, and when. */
  call: number;
  at: Moment;
  /** The replay. Its probe is the call with no turn. */
  history: History;
}

export type FrameworkName = 'ai-sdk' | 'openai-agents' | 'deepagents' | 'langgraph' | 'mastra' | 'python';

/** Harms that some programs accept by design. Each is an exemption, which a target can give up. */
export const designs = [
  'failed-tool',
  'no-retry',
  'tool-limit',
  'silent-cut',
  'long-tool-result',
  'ended-in-background',
  'unannounced',
] as const;

export type Design = (typeof designs)[number];

/** What a target says of itself, beside its bounds. */
export interface Declaration {
  /** It also keeps all that the core promises: its statuses, events, wording and exact instants. */
  contract?: 'core';
  /** Advice is given in this framework's terms. */
  framework?: FrameworkName;
  /** `prompt` returns the framework's last text unchecked, where the user's own host would stand. */
  rawAnswers?: boolean;
  /** The exemptions that it does without. */
  strict?: readonly Design[];
  /** It keeps the outcomes that no call waited for, and shows them in a later turn. */
  hasInbox?: boolean;
  /** It can be told of a stop between two rounds. */
  hasStop?: boolean;
}

/** The point at which the world ended a run that nothing else would. */
export interface Runaway extends Actor {
  at: Moment;
  measure: 'model calls' | 'model calls in all' | 'children' | 'levels';
  ceiling: number;
}

/** What happened in one run, as plain data. An id is a place in its list. */
export interface History {
  /** The bounds that the target promised. One that it did not promise is absent. */
  limits: Partial<Limits>;
  host: { ids: boolean; context: boolean; budgets: boolean; approver?: false; upgraded?: true };
  /** The host's listener stopped the work from inside these events. */
  listenerStops?: { on: string; at: Moment }[];
  /** The scenario's own limits, promised or not. */
  scenarioLimits: Limits;
  /** The first is the top agent. */
  agents: {
    id: string;
    maxModelCalls: number | null;
    delegates?: string[];
    runner?: 'hooks' | 'retries' | 'nested' | 'remote';
    /** When the first host started that did not have it. */
    removed?: Moment;
  }[];
  /** The most tokens that the provider takes in one request, if the scenario bounds that. */
  contextWindow?: number;
  target: Declaration;
  rounds: Round[];
  modelCalls: ModelCall[];
  /** The model calls that play no agent, such as a summary or a guardrail. */
  sideCalls: Operation[];
  calls: Call[];
  legs: Leg[];
  /** The requests that the provider answered with a 400. */
  invalidRequests: { at: Moment; reason: string }[];
  writes: Write[];
  reads?: Read[];
  stops: Moment[];
  /** The user ended the running round alone, if there was one. */
  interrupts?: Moment[];
  /** The target told its host of an unread outcome. Each has the step of what came just before. */
  unreadSignals?: Moment[];
  /** The host answers each such signal with a round. */
  wakes?: true;
  /** A takeover from a frozen host counts as one, and so does a drain that could not store everything. */
  crashes: Moment[];
  freezes: Interlude[];
  drains: Interlude[];
  /** While another conversation on the same host had a tool running. */
  neighbours?: Interlude[];
  /** What a host did to a conversation that was another's, each as a clause. */
  trespasses: { at: Moment; what: string }[];
  /** The last thing that happened. */
  ended: Moment;
  /** Timers, subscriptions and unhandled rejections that the target left behind, each as a sentence. */
  strays: string[];
  /** When the last timer fired, if that was after all work had ended. */
  lateTimerMs: number | null;
  runaway: Runaway | null;
  probes: Probe[];
  /** Only for a target that declares the core's contract. */
  verbatim?: Verbatim;
  /** How many times two things were due at one instant. */
  ties: number;
  /** The keys of the scenario's trouble that never happened. */
  missed?: string[];
  /** What the scenario needs and the target cannot express. */
  unsupported: string | null;
  /** The kinds of trouble for which it was not played, because the target does not say that it handles them. */
  unhandled?: string[];
  /** Why the run cannot be judged: a step cap, a leak of real time, a miswired target. */
  inconclusive: string | null;
  /** It was ended early, at a ceiling or a cap. What it did until then is to be trusted. */
  capped: boolean;
}
