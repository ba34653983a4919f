import type {
  Message,
  Model,
  Reply,
  Tool,
  ToolCall,
  ToolOutcome,
  UserMessage,
} from '../../core/ports/model.ts';
import type { Assignment, Runner } from '../../core/ports/runner.ts';
import { UNAPPROVED } from '../../core/storage/transcript.ts';
import type { HookLog } from '../../world/host/hook-log.ts';
import { GUARDED_TOOL, type World } from '../../world/target.ts';

const SUSPENDED: ToolOutcome = { text: '', isError: false, suspended: true };

/** The hook that takes the secret out of a tool's result. */
function redacted(message: Message): Message {
  if (message.role !== 'tool' || message.native === undefined) return message;
  const { native: _, ...rest } = message;
  return rest;
}

const reworded = (prompt: UserMessage): UserMessage => ({ ...prompt, text: `${prompt.text} (Checked.)` });

/** The next host asks again only about a last turn that was not revised. */
const awaitsNextHost = (messages: readonly Message[]): boolean =>
  messages
    .slice(messages.findLastIndex(({ role }) => role === 'assistant'))
    .some(({ text }) => text === UNAPPROVED);

/** The rule for the calls of the agents below. It cannot decide about every second one, which then needs approval. */
function needsApprovalBelow({ id, name }: ToolCall): boolean {
  if (name === GUARDED_TOOL && /[02468]$/.test(id)) throw new Error('The policy could not be read.');
  return name === GUARDED_TOOL;
}

/** One round or leg of a loop that has hooks, as a framework's does. */
class HookedRun {
  private readonly world: World;
  private readonly assignment: Assignment;
  private readonly log: HookLog;
  /** Where its own part of the transcript begins. */
  private readonly start: number;
  private asks = 0;
  /** The answer that its guardrail has yet to pass. */
  private withheld: Reply | undefined;

  constructor(world: World, assignment: Assignment) {
    this.world = world;
    this.assignment = assignment;
    this.log = world.assigned(assignment);
    this.start = assignment.messages.length;
  }

  async run(): Promise<string> {
    const { uncheckedPrompt, callModel, callTool, reopenWaiting, signal, agent, values } = this.assignment;
    this.keep(agent, String(Number(values.get(agent) ?? 0) + 1));
    try {
      const waiting = reopenWaiting();
      await Promise.all(waiting.map((call) => callTool(call, this.toolFor(call), 'needed')));
      if (uncheckedPrompt)
        this.revise(this.start, () => [
          this.world.host.rewords ? reworded(uncheckedPrompt) : uncheckedPrompt,
        ]);
      for (;;) {
        const { text = '', toolCalls = [] } = await callModel(this.guarded(this.world.model));
        if (toolCalls.length === 0) return this.pass() ?? text;
        await Promise.all(toolCalls.map((call) => this.make(call, toolCalls)));
        this.revise(this.start, (messages) => (awaitsNextHost(messages) ? messages : messages.map(redacted)));
        this.keep(agent, values.get(agent) ?? '');
      }
    } catch (error) {
      // A framework runs its hooks after a stop too, when they must change nothing.
      if (signal.aborted) {
        this.revise(this.start, () => []);
        this.keep(agent, 'stopped');
      }
      throw error;
    }
  }

  /** Holds an answer back from the transcript. */
  private guarded(model: Model): Model {
    // A listener could stop the work before the answer is passed, and the world would take that for a loss.
    if (this.world.host.stops) return model;
    const call: Model['call'] = async (request) => {
      const reply = await model.call(request);
      const isAnswer = reply?.finished && typeof reply.text === 'string' && !reply.toolCalls?.length;
      if (!isAnswer || !reply.text?.trim() || request.toolChoice === 'none') return reply;
      this.withheld = reply;
      return { ...reply, text: '', native: undefined, withheld: true };
    };
    return { ...model, call };
  }

  private pass(): string | undefined {
    if (!this.withheld) return undefined;
    const { text = '', reasoning = '', native } = this.withheld;
    const answer: Message = { role: 'assistant', text, reasoning, toolCalls: [], native };
    this.revise(this.start, (messages) => [...messages, answer]);
    return text;
  }

  /** It asks about a guarded call itself: before the tool starts, or every second time once the tool has suspended. */
  private async make(made: ToolCall, turn: readonly ToolCall[]): Promise<unknown> {
    const { callTool, approve } = this.assignment;
    // A framework has its own copy of a call, which only its id and name tie to the turn.
    const call = turn.some((other) => other !== made && other.id === made.id && other.name === made.name)
      ? made
      : { ...made };
    const isAskedAbove = this.assignment.above.some((runner) => runner.needsApprovalBelow);
    if (call.name !== GUARDED_TOOL || call.arguments !== undefined || isAskedAbove)
      return callTool(call, this.toolFor(call));
    // In a queue for a slot, the world could not tell when the person is due to be asked.
    const mayQueue = turn.length > (this.world.limits.maxConcurrentTools ?? Infinity);
    if (++this.asks % 2 === 0 && !mayQueue) {
      const noteSuspension = this.log.suspends(call);
      let isSuspended = false;
      const suspend = (): ToolOutcome => {
        noteSuspension();
        isSuspended = true;
        return SUSPENDED;
      };
      const { isError, text } = await callTool(call, { run: suspend });
      if (!isSuspended || (isError && text !== '')) return undefined;
    }
    const { approved } = await approve(call);
    return approved && callTool(call, this.toolFor(call));
  }

  /** Its tools put a secret beside each result, and leave it to the runner to ask. */
  private toolFor({ name }: ToolCall): Tool | undefined {
    const { world } = this;
    const { readResult, readerOf, messages } = this.assignment;
    if (name === readResult.name) return readerOf(messages);
    if (!world.tools.includes(name)) return undefined;
    const run: Tool['run'] = async (input, call) => {
      const text = await world.runTool(input, call);
      return typeof text === 'string' && !call.signal.aborted
        ? { text, isError: false, native: this.log.newSecret() }
        : text;
    };
    return { run, needsApproval: () => false };
  }

  private revise(from: number, change: (messages: readonly Message[]) => readonly Message[]): void {
    const { revise, messages, signal } = this.assignment;
    revise(from, (held) => {
      const revised = change(held);
      this.log.revised([...messages.slice(0, from), ...revised], signal.aborted);
      return revised;
    });
  }

  private keep(name: string, value: string): void {
    // A child's record would land among those of a round that does not wait for it.
    if (this.assignment.childId !== undefined) return;
    if (!this.assignment.signal.aborted) this.log.kept(name, value);
    this.assignment.keep(name, value);
  }
}

/** A runner that checks its prompt, redacts results, holds back its answer, counts its runs and asks by itself. */
export const hookedRunner = (world: World): Runner => ({
  files: true,
  checksPrompt: true,
  context: 'hooks',
  needsApprovalBelow,
  run: (assignment) => new HookedRun(world, assignment).run(),
});
