import { mintId } from '../id.ts';
import type { Decision, Question } from './approval.ts';
import type {
  Message,
  Model,
  ModelRequest,
  Reply,
  Tool,
  ToolCall,
  ToolMessage,
  ToolSpec,
  Usage,
  UserMessage,
  Whereabouts,
} from './model.ts';
import { isSyntaxError } from './provider-errors.ts';

/** `needed` asks the host whatever the tool says. `settled` asks nobody, for a result that runs nothing. */
export type Approval = 'needed' | 'settled';

/** A round or a leg, as the loop that runs it sees it. */
export interface Assignment extends Readonly<Whereabouts> {
  /** The prompt of a round, or the task of a leg. It is the last of `messages`, unless the leg is carried on after a drain. */
  readonly task: string;
  readonly messages: readonly Message[];
  /** For a runner with `checksPrompt`: the round's prompt, which is not among `messages` until it adds it. */
  readonly uncheckedPrompt: UserMessage | undefined;
  /** The delegation tools, then the agent's own. */
  readonly tools: readonly ToolSpec[];
  /** The tool that reads on in a cut result. A request offers it only while it holds one. */
  readonly readResult: ToolSpec;
  /** That tool, for a runner that keeps its own copy of the transcript. Pass it to `callTool`. */
  readerOf(messages: readonly Message[]): Tool;
  /** The runners of the agents above it, from the top one down. */
  readonly above: readonly Runner[];
  readonly budget: number | null;
  readonly signal: AbortSignal;
  /** Makes one bounded, counted and recorded model call. Rejects once the work has ended. */
  callModel(model: Model): Promise<Reply>;
  /** Runs `tool`, or else the one of `tools` that has this name. A failure is a result, not a rejection. */
  callTool(call: ToolCall, tool?: Tool, approval?: Approval): Promise<ToolMessage>;
  /** Asks the host about a call that the runner holds back by itself. After a no, `reason` is the text for the model. */
  approve(call: ToolCall, question?: Question): Promise<Decision>;
  /**
   * The calls of the last turn that were waiting for a person when their host drained or died. Make each again
   * with `callTool`, before anything else: its result replaces the one which says that it was not run.
   */
  reopenWaiting(): readonly ToolCall[];
  /**
   * Replaces the transcript from an index on, between two turns. Messages that are given back cost no write.
   * Once a turn or its results are replaced, no later host asks again about its calls that were waiting.
   */
  revise(from: number, change: (messages: readonly Message[]) => readonly Message[]): void;
  /** What the conversation's runners have kept, by name. */
  readonly values: ReadonlyMap<string, string>;
  /** Stores a value with the conversation, for any later round or leg. */
  keep(name: string, value: string): void;
  /** For a runner that calls its model by itself: what to hand back if the leg is cut short. */
  reportPartial(partial: { kind?: unknown; text?: unknown }): void;
}

/** What a runner that counts its own model calls returns in place of the bare answer. */
export interface RunnerReport {
  answer: string;
  modelCalls?: number;
  budgetExhausted?: boolean;
  /** Of the model calls that it made by itself. */
  usage?: Usage;
}

export interface Runner {
  /** False for a runner that cannot stop at a budget. Its results say `budgetEnforced: false`. */
  budgets?: boolean;
  /** It sends a message's `files`. Without this, a prompt that has some is refused. */
  files?: boolean;
  /** Its hooks may block or change a round's prompt, so it stores that itself, with `revise`. */
  checksPrompt?: boolean;
  /** For its own work and all below it, where the host gives `prompt` none. */
  readonly context?: unknown;
  /** Says which calls of the agents below it need approval. */
  needsApprovalBelow?(call: ToolCall, context: unknown): boolean | PromiseLike<boolean>;
  run(assignment: Assignment): PromiseLike<string | RunnerReport> | string | RunnerReport;
}

/** Stands in the transcript for the calls of a reply that its model function could not parse. */
export const UNREADABLE_CALL = 'unreadable_call';

const MOST_UNREADABLE_IN_A_ROW = 3;

/** Text beside calls on the top agent's last turn only leads up to them. With none, the core asks once more. */
function withoutPreamble(reply: Reply, { toolChoice, childId, tools }: ModelRequest): Reply {
  const isAskedAgain = toolChoice === 'none' && childId === undefined && tools.length > 0;
  return isAskedAgain && reply?.toolCalls?.length ? { ...reply, text: '' } : reply;
}

/** A model function that parses arguments by itself throws at broken ones. The model is told so, as a call's error. */
function forgiving(model: Model): Model {
  let inARow = 0;
  return {
    streaming: model.streaming,
    async call(request): Promise<Reply> {
      try {
        const reply = await model.call(request);
        inARow = 0;
        return withoutPreamble(reply, request);
      } catch (error) {
        if (!isSyntaxError(error) || ++inARow > MOST_UNREADABLE_IN_A_ROW) throw error;
        return { toolCalls: [{ id: mintId(), name: UNREADABLE_CALL, arguments: '{' }], finished: true };
      }
    },
  };
}

const loops = new WeakSet<Runner['run']>();

/** It is the built-in loop, and not a runner that wraps it. */
export const isAgentLoop = ({ run }: Runner): boolean => loops.has(run);

/** The built-in agent loop: a model call, then its tool calls side by side, until the model answers. */
export function agentLoop(model: Model): Runner {
  const run: Runner['run'] = async ({ callModel, callTool, reopenWaiting }) => {
    const waiting = reopenWaiting();
    if (waiting.length > 0) await Promise.all(waiting.map((call) => callTool(call, undefined, 'needed')));
    const own = forgiving(model);
    for (;;) {
      const { text = '', toolCalls } = await callModel(own);
      if (!toolCalls?.length) return text;
      await Promise.all(toolCalls.map((call) => callTool(call)));
    }
  };
  loops.add(run);
  return { files: model.files, run };
}
