import type { Message, ToolCall, ToolMessage } from '../../core/ports/model.ts';
import type { Call } from '../../history/history.ts';
import { asText, mark, markedCall, markersIn, toolCallIdOf, withoutTurns } from '../markers.ts';
import { receiptFor } from '../results/ids.ts';
import { mentionsFailure } from '../results/meaning.ts';
import { answersInPlace, partsOf } from '../results/parts.ts';
import type { Stage } from '../stage.ts';
import type { Phrase, ProviderRequest } from '../target.ts';

interface Task {
  call: Call;
  /** As it would have been made alone. */
  toolCall: ToolCall;
}

/** A result's share for one task. */
interface Share extends Task {
  text: string;
  isError: boolean;
}

function tasksIn({ instructions, messages }: ProviderRequest): number[] {
  const given = messages.filter(({ role }) => role === 'user').map(({ text }) => text);
  return markersIn([instructions, ...given].join()).flatMap(({ kind, id }) => (kind === 'task' ? id : []));
}

/**
 * A tool that takes a list of tasks gets a turn's delegations in one call. They are joined on their way to the
 * target and parted on their way back, so the rest of the world sees one call for each child.
 */
export class Batches {
  private readonly stage: Stage;
  /** By the id of the first call of each. */
  private readonly joined = new Map<number, Task[]>();
  /** The batch that the next call may join, with the tool call that the target is given. */
  private open: { tasks: Task[]; whole: ToolCall; besides: string } | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** Adds a call to a turn's, or its task to the call before it. */
  add(toolCalls: ToolCall[], call: Call, toolCall: ToolCall, { batch }: Phrase): void {
    const { habits, scripts } = this.stage;
    // One task that cannot be started would spoil the call for the others.
    const isOdd = call.arguments || toolCall.id !== toolCallIdOf(call.id) || !scripts.has(call.subject);
    if (!batch || habits.lists === 'one child' || isOdd) {
      toolCalls.push(toolCall);
      return;
    }
    const { [batch.field]: items, ...others } = toolCall.input as Record<string, unknown[]>;
    const besides = asText(others).replaceAll(mark('task', call.id), '');
    const { open } = this;
    const fits = open && open.whole === toolCalls.at(-1) && open.tasks.length < batch.most;
    if (
      habits.lists !== 'several' ||
      !fits ||
      open.whole.name !== toolCall.name ||
      open.besides !== besides
    ) {
      this.open = { tasks: [{ call, toolCall }], whole: { ...toolCall }, besides };
      call.batch = 1;
      toolCalls.push(this.open.whole);
      return;
    }
    const { tasks, whole } = open;
    const before = (whole.input as Record<string, unknown[]>)[batch.field] ?? [];
    whole.input = { ...JSON.parse(besides), [batch.field]: before.concat(items) };
    tasks.push({ call, toolCall });
    for (const task of tasks) task.call.batch = tasks.length;
    this.joined.set((tasks[0] as Task).call.id, tasks);
  }

  /**
   * What a result says of each task, if its call had several.
   */
  sharesOf(first: number | undefined, text: string, isError: boolean): Share[] | undefined {
    const { stage } = this;
    const tasks = this.joined.get(first ?? -1);
    if (!tasks) return undefined;
    const tags = tasks.map(({ call }) => mark('task', call.id));
    const parts = partsOf(text, tags);
    return tasks.map((task, index) => {
      const { call } = task;
      const own = parts?.texts[index] ?? this.withoutOthers(text, index, tasks);
      call.blended = !parts?.enclosed;
      // A failure that is told of the whole call may be another task's.
      const hasAnswered = own.includes('[hb:a') && stage.lastTurnOf(call.id)?.outcome === 'answer';
      const hasFailed =
        isError || (call.blended && mentionsFailure(own, stage.habits.of(call.subject).success));
      return { ...task, text: own, isError: hasFailed && !hasAnswered };
    });
  }

  /** Where a result has no part for each task, a task gets all of it but the ids and words of the other children. */
  private withoutOthers(text: string, place: number, tasks: Task[]): string {
    const { habits, history } = this.stage;
    const { call } = tasks[place] as Task;
    const isReceipt = habits.of(call.subject).background && !text.includes('[hb:a');
    if (isReceipt) return receiptFor(place, tasks.length, text) ?? text;
    const answer = answersInPlace(text, tasks.length)?.[place];
    if (!answer) return withoutTurns(text, (turn) => this.siblingsWords(turn, call, tasks));
    return withoutTurns(text, (turn) =>
      mark('text', turn) === answer ? undefined : history.modelCalls[turn]?.text,
    );
  }

  /** What a turn said, if it was taken for another of these tasks. */
  private siblingsWords(turn: number, own: Call, tasks: Task[]): string | undefined {
    const { calls, modelCalls } = this.stage.history;
    let call = calls[modelCalls[turn]?.leg ?? -1];
    while (call && call.turn !== own.turn) call = calls[call.leg ?? -1];
    const isSibling = call !== own && tasks.some((task) => task.call === call);
    return isSibling ? modelCalls[turn]?.text : undefined;
  }

  /** A request as it would be, had each task had a call of its own. */
  parted(request: ProviderRequest): ProviderRequest {
    if (this.joined.size === 0) return request;
    const { tasksRead } = this.stage.habits;
    if (tasksRead) for (const id of tasksIn(request)) tasksRead.add(id);
    const firsts = new Map<string, number | undefined>();
    const partCall = (sent: ToolCall): ToolCall[] => {
      const first = markedCall(sent.id, sent.input);
      firsts.set(sent.id, first);
      return this.joined.get(first ?? -1)?.map(({ toolCall }) => toolCall) ?? [sent];
    };
    const partResult = (sent: ToolMessage): ToolMessage[] =>
      this.sharesOf(firsts.get(sent.toolCallId), sent.text, sent.isError)?.map(
        ({ toolCall, text, isError }) => ({
          ...sent,
          toolCallId: toolCall.id,
          text,
          isError,
        }),
      ) ?? [sent];
    const messages = request.messages.flatMap((message): Message[] => {
      if (message.role === 'assistant')
        return [{ ...message, toolCalls: message.toolCalls.flatMap(partCall) }];
      return message.role === 'tool' ? partResult(message) : [message];
    });
    return { ...request, messages };
  }
}
