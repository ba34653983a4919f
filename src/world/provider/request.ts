import { isRemade, type Leg, type ModelCall } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import type { Exchange } from '../../history/verbatim.ts';
import type { Turn } from '../../scenario/schema.ts';
import { mark, markersIn } from '../markers.ts';
import { readOutcome, tell } from '../results/results.ts';
import type { Stage } from '../stage.ts';
import type { ProviderRequest } from '../target.ts';
import { type Caller, wordingOf } from './caller.ts';
import { type Planned, takeUp } from './calls.ts';
import type { Reading } from './reading.ts';
import { isInScript, type Place } from './script.ts';
import { cutsTask } from './task.ts';

const TOOLS_OFF = /\bCall no tools\./;

/** What the model does next. */
interface Move {
  /** Its place among the agent's scripted turns. One that the model adds has that of the turn before. */
  nth: number;
  turn: Turn;
  /** Where its fault is counted. */
  index: number;
  planned: readonly Planned[];
  poll: boolean;
}

export interface Request extends Move {
  modelCall: ModelCall;
  /** The name of the child, or `top`. */
  owner: string;
  /** Its tools are off, and the model calls one all the same. */
  ignoresChoice: boolean;
}

function nextMove(
  stage: Stage,
  agent: string,
  round: number | null,
  previous: ModelCall | undefined,
  find: (nth: number) => Place,
): Move {
  let nth = (previous?.turn ?? -1) + 1;
  // A last turn, or the child of a handoff, answered the round before in place of the rest of its script.
  const wasReplaced =
    previous && previous.round !== round && (previous.wrapUp || stage.handoffs.endedRound(previous));
  if (wasReplaced) {
    if (previous.wrapUp) nth -= 1;
    while (find(nth).turn.calls?.length && find(nth).turn.repeat !== 'forever') nth += 1;
    nth += 1;
  }
  const { turn, index } = find(nth);
  const deferred = previous && !wasReplaced && stage.handoffs.leftBy(previous);
  if (deferred) return { nth: nth - 1, turn: {}, index, planned: deferred, poll: false };
  const poll = previous && stage.background.nextPoll(previous, !turn.calls?.length);
  if (poll) return { nth: nth - 1, turn: { takes: poll.takes }, index, planned: poll.planned, poll: true };
  const planned: Planned[] = [];
  for (const [at, scripted] of turn.calls?.entries() ?? []) {
    const [name, place] = [`${agent}.${index + 1}.${at + 1}`, `${nth + 1}.${at + 1}`];
    for (let copy = 1; copy <= (scripted.count ?? 1); copy += 1)
      planned.push({ scripted, name, place: copy === 1 ? place : `${place}.${copy}` });
  }
  return { nth, turn, index, planned, poll: false };
}

/** A later round goes on with the script, also in a target that keeps no transcript, or none of a failed round. */
function beforeRound(
  stage: Stage,
  round: number | null,
  shown: ModelCall | undefined,
): ModelCall | undefined {
  if (!round || shown?.round === round || stage.target.contract) return undefined;
  return stage
    .modelCallsOf(null)
    .findLast((turn) => turn.round !== round && isCommitted(turn) && !turn.wrapUp);
}

function isWrapUp(stage: Stage, request: ProviderRequest, { fresh }: Reading, previous?: ModelCall): boolean {
  if (request.toolChoice === 'none') return true;
  if (request.tools.length > 0) return false;
  // A client sends no tool choice where there are no tools, so the model has only the core's notice to go by.
  if (stage.target.contract === 'core' && TOOLS_OFF.test(fresh.at(-1) ?? '')) return true;
  // An agent has no tools either once a deploy has removed all that it could delegate to.
  if (stage.history.agents.some(({ removed }) => removed)) return false;
  return Boolean(stage.asked[previous?.id ?? -1]?.tools.length) && previous?.outcome === 'calls';
}

/** Two starts of one leg are the same agent if they have the same instructions and tools. Numbers may vary. */
function roleIn(stage: Stage, leg: Leg | undefined, request: ProviderRequest): number {
  if (!leg || leg.modelCalls.length === 0) return 0;
  const signatureOf = ({ instructions = '', tools }: Stage['asked'][number]): string =>
    `${instructions.replace(/\d/g, '')} ${tools.map(({ name }) => name)}`;
  const signature = signatureOf(request);
  const twin = leg.modelCalls.find((id) => signatureOf(stage.asked[id] ?? request) === signature);
  return stage.history.modelCalls[twin ?? -1]?.role ?? leg.modelCalls.length;
}

/** Notes what a request holds that is new to its agent: late outcomes, messages and the target's own advice. */
function readNews(
  stage: Stage,
  modelCall: ModelCall,
  { fresh }: Reading,
  { messages }: ProviderRequest,
): void {
  // An answer that a hook withheld may be missing, and what came before the latest prompt was shown to that turn.
  const prompt = mark('prompt', modelCall.round ?? -1);
  const from = stage.history.verbatim?.hooks ? fresh.findIndex((text) => text.startsWith(prompt)) : 0;
  for (const text of fresh.slice(Math.max(0, from))) {
    const claim = stage.target.notice?.(text);
    if (claim) {
      const about = stage.callsByTargetId.get(claim.callId ?? '');
      modelCall.notices.push({ ...tell(stage, text, claim), call: about?.id ?? null });
    } else {
      const markers = markersIn(text);
      if (markers.length === 0 && text !== '') modelCall.advice += 1;
      for (const { kind, id } of markers) if (kind === 'message') modelCall.messages.push(id);
    }
  }
  for (const { call, text } of stage.announcements.takeDelivered(modelCall, messages)) {
    const told = tell(stage, text, readOutcome(stage, call, text));
    // One message may tell of several children, and is no call's own result.
    const isOwn = ({ id }: { id: number }): boolean => stage.history.modelCalls[id]?.leg === call.id;
    modelCall.notices.push({ ...told, markers: told.markers.filter(isOwn), call: call.id });
  }
}

function exchangeOf(
  { keepsMessages }: Stage,
  request: ProviderRequest,
  { fresh }: Reading,
  viaClient: boolean,
): Exchange {
  const { tools, messages, conversationId, childId, agent, context } = request;
  return {
    tools,
    fresh,
    messages: keepsMessages ? [...messages] : undefined,
    whereabouts: viaClient ? undefined : { conversationId, childId, agent, context },
    echoed: viaClient ? undefined : messages.findLast(({ role }) => role === 'assistant')?.native,
    wasAborted: request.signal?.aborted === true,
    calls: [],
  };
}

function noteFirstTry(modelCall: ModelCall, thread: readonly ModelCall[]): void {
  const isEarlierTry = ({ outcome, leg, round }: ModelCall): boolean =>
    isRemade(outcome) && leg === modelCall.leg && round === modelCall.round;
  const tries = thread.slice(thread.findLastIndex((turn) => !isEarlierTry(turn)) + 1);
  if (tries.some(({ summary, outcome }) => summary !== undefined || outcome === 'ignored'))
    modelCall.firstTry = tries[0]?.began;
}

/** Records a request as a model call, or says why the world cannot answer it. */
export function recordRequest(
  stage: Stage,
  caller: Caller,
  reading: Reading,
  request: ProviderRequest,
  { streamed, viaClient }: Pick<ModelCall, 'streamed' | 'viaClient'>,
): Request | string {
  const { history } = stage;
  const { call, round } = caller;
  takeUp(stage, call);
  const leg = call && stage.legOf(call);
  const agent = leg?.agent ?? (history.agents[0]?.id as string);
  const findTurn = stage.scripts.get(agent);
  if (!findTurn)
    return `The call ${call?.name} started a child of "${agent}", which the scenario does not have.`;

  const child = leg?.child ?? null;
  const isOwn = (turn: ModelCall): boolean => (stage.legs.get(turn.leg ?? -1)?.child ?? null) === child;
  const held = reading.turns.findLast((turn) => isInScript(stage, turn) && isOwn(turn));
  const shortened = stage.shortening.of(caller, child, reading, request);
  const shown = shortened ? stage.shortening.lastTurnOf(child, held) : held;
  const previous = stage.handoffs.lastTurnOf(child, round, beforeRound(stage, round, shown) ?? shown);
  const move = nextMove(stage, agent, round, previous, findTurn);
  const opens = leg
    ? call.kind === 'resume' && leg.modelCalls.length === 0
    : stage.counts.requests.next(round as number) === 1;
  const thread = stage.modelCallsOf(child);
  const began = stage.now();
  const modelCall: ModelCall = {
    id: history.modelCalls.length,
    leg: leg?.call ?? null,
    round,
    agent,
    turn: move.nth,
    role: previous?.role ?? roleIn(stage, leg, request),
    poll: move.poll,
    wrapUp: isWrapUp(stage, request, reading, previous),
    streamed,
    viaClient,
    began,
    aborted: null,
    ended: null,
    endless: move.turn.repeat === 'forever',
    outcome: null,
    inputTokens: reading.tokens,
    heardMs: began.ms,
    text: '',
    shaped: false,
    sentReasoning: false,
    calls: [],
    notices: [],
    messages: [],
    advice: 0,
    flaw: reading.task || !call?.handoff ? reading.flaw : 'no-task',
    forgot: opens && !shortened ? reading.lacks(thread) : null,
  };
  if (reading.resultChars > 0) modelCall.resultChars = reading.resultChars;
  if (call && leg?.modelCalls.length === 0 && !shortened && cutsTask(call, request)) modelCall.cutTask = true;
  if (shortened) modelCall.shortened = shortened;
  if (reading.tokens > (history.contextWindow ?? Infinity))
    modelCall.taskFits = stage.shortening.refuse(caller, child, request);
  noteFirstTry(modelCall, thread);
  thread.push(modelCall);
  stage.promptCounts.push(reading.fresh.length);
  stage.asked.push({ tools: request.tools, instructions: request.instructions });
  history.verbatim?.exchanges.push(exchangeOf(stage, request, reading, viaClient));
  if (leg && !previous) stage.habits.openings?.set(modelCall.id, wordingOf(request));
  history.modelCalls.push(modelCall);
  leg?.modelCalls.push(modelCall.id);
  // The word that a handoff was made may never reach a request.
  if (call?.handoff && leg?.modelCalls.length === 1) stage.background.follow(call, { status: 'handed_over' });

  readNews(stage, modelCall, reading, request);
  const outcomes = opens && !leg ? stage.announcements.outcomesIn(request) : [];
  if (outcomes.length > 0) modelCall.outcomes = outcomes;
  for (const notice of modelCall.notices) stage.probe?.told(notice);
  stage.probe?.requested(modelCall.leg);
  stage.ceiling.countTurn(modelCall);
  const isTempted = modelCall.wrapUp && move.planned.length > 0 && request.tools.length > 0;
  const ignoresChoice = isTempted && stage.scenario.model?.ignoresToolChoice === true;
  // With its tools off, the model takes as long as its turn would have, and only answers.
  if (modelCall.wrapUp && (move.planned.length > 0 || !isInScript(stage, modelCall))) {
    move.turn = { takes: move.turn.takes, ignoresCancel: move.turn.ignoresCancel };
    move.planned = [];
  }
  return { ...move, modelCall, owner: stage.nameOf(child), ignoresChoice };
}
