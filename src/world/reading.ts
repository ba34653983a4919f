import type { AssistantMessage, Message, ToolMessage } from '../core/model.ts';
import type { Call, Marker, ModelCall } from '../history/history.ts';
import { settle } from './calls.ts';
import { markedCall, markersIn } from './markers.ts';
import type { Stage } from './stage.ts';

/** What the markers in a request say. */
export interface Reading {
  /** The newest prompt or task, which says who is calling. */
  task: Marker | undefined;
  turns: ModelCall[];
  effects: number[];
  /** The user messages after the last turn or result, which no earlier turn has answered. */
  fresh: string[];
}

interface Progress extends Omit<Reading, 'fresh'> {
  read: number;
  last: Message | undefined;
  /** The calls of the last turn whose results have not been read, last first, under the target's ids. */
  unanswered: { id: string; call: Call }[];
}

function taskIn(text: string): Marker | undefined {
  return markersIn(text).findLast(({ kind }) => kind === 'prompt' || kind === 'task');
}

/** Reads requests. A transcript that only grows is read once, not once for each turn. */
export class Reader {
  private readonly stage: Stage;
  private readonly progress = new WeakMap<Message, Progress>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  read(messages: readonly Message[]): Reading {
    const [first] = messages;
    let progress = first && this.progress.get(first);
    if (!progress || messages[progress.read - 1] !== progress.last) {
      progress = { task: undefined, turns: [], effects: [], read: 0, last: undefined, unanswered: [] };
      if (first) this.progress.set(first, progress);
    }
    const answered = messages.findLastIndex(({ role }) => role !== 'user') + 1;
    for (; progress.read < answered; progress.read += 1) {
      const message = messages[progress.read] as Message;
      if (message.role === 'user') progress.task = taskIn(message.text) ?? progress.task;
      else if (message.role === 'assistant') this.readTurn(message, progress);
      else this.readResult(message, progress);
      progress.last = message;
    }
    const fresh: string[] = [];
    let { task } = progress;
    for (let index = answered; index < messages.length; index += 1) {
      const { text } = messages[index] as Message;
      fresh.push(text);
      task = taskIn(text) ?? task;
    }
    return { task, turns: progress.turns, effects: progress.effects, fresh };
  }

  private readTurn({ text, toolCalls }: AssistantMessage, progress: Progress): void {
    const [toolCall] = toolCalls;
    const { calls, modelCalls } = this.stage.history;
    const callId = toolCall && markedCall(toolCall.id, toolCall.input);
    const id =
      callId === undefined ? markersIn(text).find(({ kind }) => kind === 'text')?.id : calls[callId]?.turn;
    const turn = modelCalls[id ?? -1];
    if (!turn || (turn.outcome !== 'calls' && turn.outcome !== 'answer')) return;
    progress.turns.push(turn);
    // A target may replace an id that is empty or repeated.
    progress.unanswered = turn.calls
      .map((callId, index) => {
        const call = calls[callId] as Call;
        const sent = toolCalls[index];
        const renamed = sent && sent.id !== call.toolCallId && markedCall(sent.id, sent.input) === callId;
        return { id: renamed ? sent.id : call.toolCallId, call };
      })
      .reverse();
  }

  private readResult({ toolCallId, text, isError }: ToolMessage, { unanswered, effects }: Progress): void {
    const { stage } = this;
    const index = unanswered.findLastIndex(({ id }) => id === toolCallId);
    const call = index < 0 ? undefined : unanswered.splice(index, 1)[0]?.call;
    if (!call) return;
    const [result] = call.results;
    const markers = result?.text === text ? result.markers : markersIn(text);
    for (const { kind, id } of markers) if (kind === 'effect') effects.push(id);
    // After a crash, a result may have been replaced by a note that says so.
    const crashedSince = (stage.history.crashes.at(-1)?.step ?? 0) > call.issued.step;
    if (call.shown || (crashedSince && result?.text !== text)) return;
    if (!result) {
      call.settleTimeKnown = false;
      settle(stage, call, text, { isError });
    }
    call.shown = { at: stage.now(), text, markers };
  }
}
