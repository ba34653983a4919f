import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../../core/ports/model.ts';
import { UNREADABLE_CALL } from '../../core/ports/runner.ts';
import { wellFormed } from '../../core/text.ts';
import type { Call, Marker, ModelCall, Shown } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import { noteLosses, textOf } from '../host/tool-result.ts';
import { markedCall, markersIn } from '../markers.ts';
import { saysNotRun, saysTruncated } from '../results/meaning.ts';
import { ownPart } from '../results/own-part.ts';
import { restate, settle } from '../results/results.ts';
import type { Stage } from '../stage.ts';
import type { ProviderRequest } from '../target.ts';
import { findCall, takeUp } from './calls.ts';
import { messageTokens, preambleTokens, requestTokens } from './tokens.ts';

/** What the markers in a request say. */
export interface Reading {
  /** The newest prompt or task, which says who is calling. */
  task: Marker | undefined;
  turns: ModelCall[];
  /** The user messages after the last turn or result, which no earlier turn has answered. */
  fresh: string[];
  flaw: ModelCall['flaw'];
  tokens: number;
  /** The characters of the results after its last turn. */
  resultChars: number;
  /** What it lacks of a thread's earlier model calls. */
  lacks(earlier: readonly ModelCall[]): ModelCall['forgot'];
}

interface Position extends Pick<Reading, 'task' | 'turns' | 'flaw' | 'tokens' | 'resultChars'> {
  /** Each turn, with the number of user messages just before it. */
  seen: Map<ModelCall, number>;
  prompts: number;
  effects: Set<number>;
  /** How many of the thread's model calls have been looked for. */
  checked: number;
  read: number;
  /** The request will be refused, so it shows the model nothing. */
  isTooLong: boolean;
  last: Message | undefined;
  /** The calls of the last turn whose results have not been read, last first, under the target's ids. */
  unanswered: { id: string; call?: Call }[];
}

function taskIn(text: string): Marker | undefined {
  return markersIn(text).findLast(({ kind }) => kind === 'prompt' || kind === 'task');
}

const callIn = ({ id, input, arguments: raw }: ToolCall): number | undefined => markedCall(id, raw ?? input);

/** Enough of a page to tell it from any other. */
const TELLING_CHARS = 50;

/** Reads requests. A transcript that only grows is read once, not once for each turn. */
export class Reader {
  private readonly stage: Stage;
  private readonly progress = new WeakMap<Message, Position>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  read(request: ProviderRequest): Reading {
    const { messages, instructions = '', tools } = request;
    const { contextWindow } = this.stage.history;
    // Under a context window any part of a transcript may have changed, and none is long.
    const first = contextWindow ? undefined : messages[0];
    let progress = first && this.progress.get(first);
    if (!progress || messages[progress.read - 1] !== progress.last) {
      progress = {
        task: undefined,
        turns: [],
        flaw: null,
        tokens: 0,
        resultChars: 0,
        seen: new Map(),
        prompts: 0,
        effects: new Set(),
        checked: 0,
        read: 0,
        isTooLong: contextWindow !== undefined && requestTokens(request) > contextWindow,
        last: undefined,
        unanswered: [],
      };
      if (first) this.progress.set(first, progress);
    }
    const answered = messages.findLastIndex(({ role }) => role !== 'user') + 1;
    for (; progress.read < answered; progress.read += 1) {
      const message = messages[progress.read] as Message;
      if (message.role !== 'tool' && progress.unanswered.length > 0) progress.flaw ??= 'call-without-result';
      if (message.role === 'user') progress.task = taskIn(message.text) ?? progress.task;
      else if (message.role === 'assistant') this.readTurn(message, progress);
      else this.readResult(message, progress);
      progress.prompts = message.role === 'user' ? progress.prompts + 1 : 0;
      progress.resultChars = message.role === 'tool' ? progress.resultChars + message.text.length : 0;
      progress.tokens += messageTokens(message);
      progress.last = message;
    }
    const fresh: string[] = [];
    let { task, tokens } = progress;
    for (let index = answered; index < messages.length; index += 1) {
      const message = messages[index] as Message;
      fresh.push(message.text);
      task = taskIn(message.text) ?? task;
      tokens += messageTokens(message);
    }
    tokens += preambleTokens(instructions, tools);
    task ??= taskIn(instructions);
    const flaw = progress.unanswered.length > 0 ? 'call-without-result' : progress.flaw;
    const { turns, resultChars } = progress;
    return {
      task,
      turns,
      fresh,
      flaw,
      tokens,
      resultChars,
      lacks: (earlier) => this.lacks(progress, earlier),
    };
  }

  private lacks(progress: Position, earlier: readonly ModelCall[]): ModelCall['forgot'] {
    // A framework may mend broken arguments, and with an id that is not the world's no marker is then left.
    const hasMarker = ({ text, calls }: ModelCall): boolean =>
      text !== '' ||
      calls.some((id) => {
        const call = this.stage.history.calls[id];
        return !call?.arguments || markedCall(call.toolCallId, '') === id;
      });
    const turns = earlier.slice(progress.checked).filter(isCommitted).filter(hasMarker);
    progress.checked = earlier.length;
    const isLost = (id: number): boolean => {
      const run = this.stage.history.calls[id]?.runs[0];
      return run?.ok === true && !run.aborted && !progress.effects.has(id);
    };
    return {
      turns: turns.filter((turn) => !progress.seen.has(turn)).map(({ id }) => id),
      effects: turns.flatMap(({ calls }) => calls.filter(isLost)),
      prompts: turns
        .filter((turn) => (progress.seen.get(turn) ?? Infinity) < (this.stage.promptCounts[turn.id] ?? 0))
        .map(({ id }) => id),
    };
  }

  private readTurn({ text, toolCalls }: AssistantMessage, progress: Position): void {
    if (toolCalls.length === 0 && text.trim() === '') progress.flaw ??= 'empty-turn';
    const { calls, modelCalls } = this.stage.history;
    let callId: number | undefined;
    for (const toolCall of toolCalls) callId ??= callIn(toolCall);
    // The call that stands for a reply which could not be read has only the core's own id.
    if (toolCalls[0]?.name === UNREADABLE_CALL)
      callId ??= calls.find((call) => call.toolCallId === toolCalls[0]?.id)?.id;
    const written = modelCalls[markersIn(text).findLast(({ kind }) => kind === 'text')?.id ?? -1];
    const turn = callId === undefined ? written : modelCalls[takeUp(this.stage, calls[callId])?.turn ?? -1];
    // Where a crash has lost the prompt between them, a wire format joins an answer to the calls after it.
    if (written?.outcome === 'answer' && !progress.seen.has(written))
      progress.seen.set(written, progress.prompts);
    // A turn that was shortened may have nothing left to know it by.
    if (!turn) progress.unanswered = toolCalls.map(({ id }) => ({ id })).reverse();
    if (!turn || (turn.outcome !== 'calls' && turn.outcome !== 'answer')) return;
    progress.turns.push(turn);
    progress.seen.set(turn, progress.prompts);
    // A target may replace an id that is empty or repeated.
    progress.unanswered = turn.calls
      .map((callId, index) => {
        const call = calls[callId] as Call;
        const sent = toolCalls[index];
        const renamed = sent && sent.id !== call.toolCallId && callIn(sent) === callId;
        return { id: renamed ? sent.id : call.toolCallId, call };
      })
      .reverse();
  }

  /** A result that had stood only in refused requests reaches the model, as the shortening left it. */
  private showAnew(call: Call, now: Omit<Shown, 'at'>): void {
    const { shown, results } = call;
    if (!shown || shown.text === now.text) return;
    // After a crash or damage, the text may be a note in place of a result whose record was lost.
    const { crashes, reads = [] } = this.stage.history;
    const losses = crashes.concat(reads.flatMap(({ flaws, began }) => (flaws.length > 0 ? began : [])));
    if (losses.some(({ step }) => step > shown.at.step)) return;
    call.shown = { at: shown.at, ...now };
    noteLosses(call, call.shown, true);
    // What became of an answer is among the request's losses.
    if (results[0]?.claim.status !== 'completed') restate(this.stage, call, now.text, now.isError);
  }

  private readResult({ toolCallId, text: whole, isError }: ToolMessage, progress: Position): void {
    const { stage } = this;
    const { unanswered, effects } = progress;
    const index = unanswered.findLastIndex(({ id }) => id === toolCallId);
    const call = index < 0 ? undefined : unanswered.splice(index, 1)[0]?.call;
    if (index < 0) {
      const isRepeat = findCall(stage, toolCallId, undefined)?.shown;
      progress.flaw = isRepeat ? 'second-result' : (progress.flaw ?? 'result-without-call');
    }
    if (!call) return;
    const text = wellFormed(ownPart(stage, call, whole) ?? whole);
    const [result] = call.results;
    const markers = result?.text === text ? result.markers : markersIn(text);
    for (const { kind, id } of markers) if (kind === 'effect') effects.add(id);
    // A cut, or JSON, may have taken the marker from a result that is there.
    if (call.size || call.returns || (markers.length === 0 && saysTruncated(text))) effects.add(call.id);
    const { unread } = stage.shortening;
    if (!progress.isTooLong && unread.delete(call)) this.showAnew(call, { text, markers, isError });
    if (call.shown && (call.shown.text === text || stage.history.contextWindow)) return;
    // After a crash, a result may have been replaced by a note that says so.
    const crashedSince = (stage.history.crashes.at(-1)?.step ?? 0) > call.issued.step;
    const isCutResult =
      (call.size && markers.some(({ kind }) => kind === 'effect')) ||
      (saysTruncated(text) &&
        (call.kind === 'tool' || result?.text.startsWith(text.slice(0, TELLING_CHARS))));
    if (crashedSince && result?.text !== text && !(result && isCutResult)) {
      call.standIn ??= { at: stage.now(), markers, isError, ...(saysNotRun(text) && { notRun: true }) };
      return;
    }
    if (call.shown && call.size && text.length > call.shown.text.length) call.shown.laterChars = text.length;
    if (call.shown) return;
    if (!result) {
      call.settleTimeKnown = false;
      settle(stage, call, text, { isError });
    } else if (result.text !== text) restate(stage, call, text, isError);
    call.shown = { at: stage.now(), text, markers, isError };
    noteLosses(call, call.shown);
    if (progress.isTooLong) unread.add(call);
    const source = stage.history.calls[call.reads?.call ?? -1];
    if (!call.reads || !source) return;
    const from = call.offset ?? 0;
    const page = textOf(source).slice(
      from,
      from + Math.min(TELLING_CHARS, stage.limits.maxResultChars ?? Infinity),
    );
    call.reads.found = page !== '' && text.includes(page);
  }
}
