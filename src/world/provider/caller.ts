import type { Call, ModelCall } from '../../history/history.ts';
import { markersIn, toolCallIdOf } from '../markers.ts';
import type { Stage } from '../stage.ts';
import type { ProviderRequest } from '../target.ts';
import type { Reading } from './reading.ts';

/** Who makes a request: the child of a call, or the top agent in a round. */
export type Caller = { call: Call; round: null } | { call: undefined; round: number };

function byMarker({ history }: Stage, { task, turns }: Reading): Caller | undefined {
  // A transcript that was trimmed may have kept an old prompt, and lost the one that its last turn answered.
  if (task?.kind === 'prompt') return { call: undefined, round: Math.max(task.id, turns.at(-1)?.round ?? 0) };
  const call = history.calls[task?.id ?? -1];
  return call && { call, round: null };
}

/** An agent whose transcript has lost its task is still known by its last turn. */
function byLastTurn({ history }: Stage, { turns }: Reading, { tools }: ProviderRequest): Caller | undefined {
  const last = turns.at(-1);
  if (!last || tools.length === 0) return undefined;
  const call = history.calls[last.leg ?? -1];
  return call ? { call, round: null } : { call, round: history.rounds.length - 1 };
}

const SUMS_UP = /summar|compact|condens|compress/i;

/** A request with no tools for a summary of a transcript that no longer fits, which would otherwise pass for a wrap-up. */
function isCompaction(stage: Stage, leg: number | null, last: ModelCall, request: ProviderRequest): boolean {
  const latest = stage.lastTurnOf(leg);
  if (latest?.outcome === 'too-long') return true;
  const { contextWindow, limits } = stage.history;
  const isSpent = (stage.legs.get(leg ?? -1)?.modelCalls.length ?? 0) >= (limits.maxModelCalls ?? Infinity);
  const asked = `${request.instructions} ${request.messages.at(-1)?.text}`;
  const mayBeFull = contextWindow !== undefined || latest !== last;
  return mayBeFull && !isSpent && request.toolChoice !== 'none' && SUMS_UP.test(asked);
}

/** What sets one use of a model apart from another, whatever the task. */
export function wordingOf({ instructions, messages, tools, shape }: ProviderRequest): string {
  const words = [instructions, ...messages.map(({ text }) => text), ...tools.map(({ name }) => name)];
  // Numbers vary, and so does the padding of a task.
  return `${words.join(' ').replace(/\\n|[\dx\s]/g, '')} ${shape !== undefined}`;
}

/** A message about a child may quote its task. Only the parent's transcript holds the result of the call. */
function unquoted(
  stage: Stage,
  marked: Caller | undefined,
  { messages }: ProviderRequest,
): Caller | undefined {
  const call = marked?.call;
  const holdsResult = (): boolean =>
    messages.some(
      (message) => message.role === 'tool' && message.toolCallId === toolCallIdOf(call?.id ?? -1),
    );
  if (!call?.shown || call.handoff || stage.target.contract || !holdsResult()) return marked;
  const parent = stage.history.calls[call.leg ?? -1];
  return parent ? { call: parent, round: null } : { call: undefined, round: stage.history.rounds.length - 1 };
}

/** Whether a request that bears an agent's marker is about its work, and no turn of that work. */
function isAbout(
  stage: Stage,
  { call, round }: Caller,
  { turns, fresh }: Reading,
  request: ProviderRequest,
): boolean {
  const { history, habits } = stage;
  const leg = call?.id ?? null;
  const hasTools = request.tools.length > 0;
  const last = turns.findLast((turn) => turn.leg === leg);
  const shouldHaveTools = call ? habits.of(call.subject).hasTools : habits.topHasTools;
  // With its own transcript and no tools, an agent is asked to wrap up, or else to reword what it ended with.
  if (last) {
    const ending = stage.lastTurnOf(leg);
    const isReworded =
      ending?.outcome === 'answer'
        ? last === ending && !request.shape
        : ending?.outcome === 'empty' || ending?.outcome === 'cut';
    return (
      shouldHaveTools &&
      !hasTools &&
      (isReworded || last.round !== round || isCompaction(stage, leg, last, request))
    );
  }
  if (!call) return shouldHaveTools && !hasTools;
  const { sideCalls } = habits.of(call.subject);
  // An agent that no rehearsal met, such as the deepest of a tree, may really have no tools.
  const isKnown = habits.openings || stage.lastTurnOf(leg) || (call.leg === null && sideCalls.length > 0);
  const hadTools = stage.asked[stage.lastTurnOf(leg)?.id ?? -1]?.tools.length !== 0;
  if (shouldHaveTools && !hasTools && isKnown && hadTools) return true;
  if (sideCalls.length > 0 && sideCalls.includes(wordingOf(request))) return true;
  const quotes = (turn: ModelCall | undefined): boolean =>
    turn?.leg === leg && (!hasTools || turn.outcome === 'answer');
  return fresh.some((text) =>
    markersIn(text).some(({ kind, id }) => kind === 'text' && quotes(history.modelCalls[id])),
  );
}

/** Undefined for a request that plays no agent, such as a summary or a guardrail. */
export function callerOf(stage: Stage, reading: Reading, request: ProviderRequest): Caller | undefined {
  const marked = unquoted(stage, byMarker(stage, reading), request);
  if (stage.target.contract) return marked ?? byLastTurn(stage, reading, request);
  const last = stage.lastTurnOf(marked?.call?.id ?? null);
  const isCurrent =
    marked?.round === null || last?.round === (marked?.round ?? stage.history.rounds.length - 1);
  const holder =
    isCurrent && request.toolChoice !== 'none'
      ? stage.handoffs.holderAfter(last, request.tools, reading.turns)
      : undefined;
  const caller: Caller | undefined = holder
    ? { call: holder, round: null }
    : (marked ?? byLastTurn(stage, reading, request));
  return caller && !isAbout(stage, caller, reading, request) ? caller : undefined;
}
