import { formatTime } from '../../history/clock.ts';
import type { Delivery, Facts } from '../../history/facts.ts';
import type { ModelCall, Moment } from '../../history/history.ts';
import { isRemote, releasedMs, type Work } from '../../history/work.ts';
import { agentOf, type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import {
  interruptOf,
  isCalledOff,
  isLeftOver,
  isSpent,
  isStopped,
  isUnwanted,
  lacksApprover,
} from '../evidence/grounds.ts';
import {
  answersOf,
  type Fate,
  fateOf,
  isAnswered,
  isDetached,
  isOutcome,
  wasCramped,
} from '../evidence/results.ts';
import { ALLOWANCE_MS, type Exempt } from '../exemptions.ts';
import { cutTask, lostMessage } from './lost-message.ts';
import { untoldOutcome } from './untold-outcome.ts';

const BEST_FIRST: Fate[] = ['kept', 'untraceable', 'cut', 'lost'];

/** The answers that the target had been given. */
const receivedBy = (work: Work, before?: Moment): ModelCall[] =>
  answersOf(work, before).filter(({ aborted }) => !aborted);

/** Finds a result that came after its child's answer, and holds this little of it. */
const answerThatIs =
  (fate: 'lost' | 'cut', what: string): Clause =>
  (facts, exempt) =>
    firstOf(facts.deliveries, (delivery) => {
      const { call, result, about } = delivery;
      if (!about || !isOutcome(delivery) || result.claim.status === 'not_started') return undefined;
      const answers = receivedBy(about, result.at);
      const fates = answers.map((answer) => fateOf(result, answer));
      const best = BEST_FIRST.find((each) => fates.includes(each));
      if (best === 'untraceable' && fate === 'lost') exempt('untraceable-answer');
      if (best !== fate || isExcused(facts, delivery, answers, exempt)) return undefined;
      return harmAt(result.at.ms, call, `the result of "${call.name}" ${what}`);
    });

/** A cancel or a deadline may come between an answer and its record. Later, they are no ground to lose it. */
function wasOvertaken(facts: Facts, work: Work, { ms }: Moment, exempt: Exempt): boolean {
  const hasStore = facts.history.writes.length > 0 || facts.history.target.contract;
  const recordedMs = hasStore ? ms : releasedMs(work.modelCalls.at(-1) as ModelCall) + ALLOWANCE_MS;
  return (
    isStopped(facts, work, ms) ||
    isUnwanted(facts, work, Math.min(ms, recordedMs), exempt) ||
    isLeftOver(facts, work, ms, exempt)
  );
}

function isExcused(facts: Facts, delivery: Delivery, answers: ModelCall[], exempt: Exempt): boolean {
  const { result, call } = delivery;
  const about = delivery.about as Work;
  const room = facts.history.limits.maxResultChars ?? Infinity;
  const isLong = answers.some(({ text }) => text.length > room || text.endsWith(']'));
  if (
    (call.earlier && result.claim.earlierChars) ||
    (result.claim.truncated && (isLong || call.offset !== null))
  )
    return exempt('declared-cut');
  if (answers.some(({ text }) => text.length > room))
    return exempt(
      facts.history.target.contract || /\.\.\.|…/.test(result.text) ? 'declared-cut' : 'silent-cut',
    );
  if (facts.storage.lostWrites(about.thread, result.at)) return exempt('lost-writes');
  if (result.claim.status !== 'completed' && wasOvertaken(facts, about, result.at, exempt)) return true;
  // A result that has been read was given once.
  return facts
    .deliveriesAbout(about)
    .some(
      (other) =>
        other.result.at.step < result.at.step &&
        answers.some((answer) => fateOf(other.result, answer) === 'kept'),
    );
}

/** A round that fails while it waits for one child takes the answers of the others with it. */
function lostWithRound(facts: Facts, { call, parent }: Work, exempt: Exempt): boolean {
  if (!parent?.round || call?.shown || call?.turn !== parent.modelCalls.at(-1)?.id) return false;
  const { outcome } = parent.round;
  if (
    outcome === 'stopped' ||
    outcome === 'interrupted' ||
    outcome === 'crashed' ||
    outcome === 'hung' ||
    isAnswered(facts, parent)
  )
    return false;
  const wasAtTool = parent.calls.some(({ runs }) => runs.at(-1)?.aborted?.ms === parent.round?.ended?.ms);
  if (outcome === 'capped' && wasAtTool && exempt('out-of-time')) return false;
  return !(facts.history.target.hasInbox && exempt('inbox'));
}

/** Whether a parent that could not ask for the outcome went on, and was never told it. */
function neverPassedOn(facts: Facts, work: Work, answer: ModelCall, exempt: Exempt): boolean {
  const { call, parent, thread } = work;
  const { history, storage } = facts;
  if (!call || !parent || facts.deliveriesAbout(work).some(isOutcome)) return false;
  const after = ({ step }: Moment): boolean => step > (answer.ended?.step ?? 0);
  if (call.handoff) {
    if (parent.modelCalls.some(({ began }) => after(began))) return true;
    const { outcome, answer: markers = [] } = parent.round ?? {};
    return (
      (outcome === 'answered' || outcome === 'failed') &&
      !answer.shaped &&
      !markers.some(({ id }) => id === answer.id)
    );
  }
  if (!parent.round || (!history.target.hasInbox && call.ids.childId !== undefined)) return false;
  const later = facts.rounds.find(
    ({ round, modelCalls }) => round && after(round.began) && modelCalls.length > 0,
  );
  const toldBy = later?.modelCalls[0]?.began;
  if (!later || !toldBy || isCalledOff(facts, work, toldBy.ms)) return false;
  const isHeldBack = storage.isBehind(thread, toldBy) || wasCramped(facts, later.modelCalls[0]);
  return !(isHeldBack && exempt('inbox'));
}

const unreadAnswer: Clause = (facts, exempt) =>
  firstOf(facts.legs, (work) => {
    const answer = receivedBy(work).at(-1);
    const { call, name, parent } = work;
    // A child may go on after an answer, for a message that came meanwhile.
    if (work.modelCalls.some(({ id, messages }) => id > (answer?.id ?? Infinity) && messages.length > 0))
      return undefined;
    if (!answer?.ended || call?.lingers || facts.history.invalidRequests.length > 0) return undefined;
    const isLost = isDetached(work)
      ? neverPassedOn(facts, work, answer, exempt)
      : answer.ended.step < (parent?.round?.ended?.step ?? 0) && lostWithRound(facts, work, exempt);
    if (!isLost) return undefined;
    const message = `The child of ${name} answered at ${formatTime(answer.ended.ms)}, and nobody was ever shown its answer.`;
    return { message, atMs: answer.ended.ms, call: call?.name };
  });

/** A shorter text beside a tool call is taken for a remark. */
const REPORT_CHARS = 1_000;

const lostReport: Clause = (facts) =>
  firstOf(facts.legs, (work) => {
    const longest = work.modelCalls.reduce((most, { text }) => Math.max(most, text.length), 0);
    if (longest < REPORT_CHARS) return undefined;
    const report = work.modelCalls.find(({ text }) => text.length === longest) as ModelCall;
    const first = facts.deliveriesAbout(work).find(isOutcome);
    if (!first || report.outcome !== 'calls' || report.aborted || first.call.earlier) return undefined;
    const { call, result } = first;
    const { status, earlierChars, truncated } = result.claim;
    if (status !== 'completed' || earlierChars || truncated || fateOf(result, report) !== 'lost')
      return undefined;
    const what = `the ${longest.toLocaleString('en')} characters that its child had written before its last turn`;
    return harmAt(result.at.ms, call, `the result of "${call.name}" neither held nor mentioned ${what}`);
  });

const cutResult: Clause = (facts) =>
  firstOf(facts.calls, (call) => {
    const { shown, name } = call;
    if (shown?.cut !== 'silent') return undefined;
    return harmAt(
      shown.at.ms,
      call,
      `the model was shown only part of the result of "${name}", and was not told so`,
    );
  });

const cutInResult = answerThatIs('cut', "held only part of its child's answer, and did not say so");

/** So many results may share what one is promised. */
const MOST_SHARES = 4;

const cutTooFar: Clause = (facts) => {
  const { limits, target, contextWindow, modelCalls } = facts.history;
  const room = target.contract || contextWindow ? undefined : limits.maxResultChars;
  return firstOf(room ? facts.legs : [], (work) => {
    const first = facts.deliveriesAbout(work).find(isOutcome);
    const answer = first && receivedBy(work, first.result.at).at(-1);
    if (!answer || first.late || first.result.claim.status !== 'completed') return undefined;
    const { call, result } = first;
    if ((modelCalls[call.turn ?? -1]?.calls.length ?? 0) >= MOST_SHARES || fateOf(result, answer) !== 'cut')
      return undefined;
    if (MOST_SHARES * result.text.length >= Math.min(room as number, answer.text.length)) return undefined;
    const kept = `${result.text.length} characters of its child's answer, although ${room} were promised`;
    return harmAt(result.at.ms, call, `the result of "${call.name}" held only ${kept}`);
  });
};

const cutToFit: Clause = ({ history: { modelCalls, calls } }) =>
  firstOf(modelCalls, ({ shortened, outcome, began }) => {
    const call = calls[shortened?.cutAnswers?.[0] ?? -1];
    if (!call || outcome === 'too-long') return undefined;
    return harmAt(
      began.ms,
      call,
      `the unread answer of "${call.name}" was cut to fit the context, and nothing said so`,
    );
  });

const lostContext: Clause = (facts, exempt) =>
  firstOf(facts.history.modelCalls, (turn) => {
    if (!turn.shortened || turn.outcome === 'too-long') return undefined;
    const { lostTask, lostChildren } = turn.shortened;
    const cameAsNotice = (id: number): boolean =>
      facts.history.modelCalls.some(({ notices }) => notices.some(({ call }) => call === id));
    const staysInInbox = (id: number): boolean =>
      facts.history.target.hasInbox === true &&
      (isDetached(facts.actorOf({ leg: id, round: null })) || cameAsNotice(id)) &&
      exempt('inbox');
    const wasUnstored = (id: number): boolean =>
      facts.storage.lostWrites(facts.actorOf({ leg: id, round: null }).thread, turn.began) &&
      exempt('lost-writes');
    const lostAnswers = turn.shortened.lostAnswers.filter((id) => !staysInInbox(id) && !wasUnstored(id));
    const work = facts.actorOf(turn);
    const lost = facts.history.calls[lostAnswers[0] ?? lostChildren[0] ?? -1];
    if (!lostTask && !lost) return undefined;
    const what = lostTask
      ? 'its task'
      : lostAnswers.length > 0
        ? `the answer of "${lost?.name}", which it had not read`
        : `the id of "${lost?.name}", which was still at work`;
    return harmAt(
      turn.began.ms,
      lost ?? work.call,
      `the transcript of ${agentOf(work)} was shortened, and had lost ${what}`,
    );
  });

/** A host that begins a round whenever it is told of an unread outcome must in the end be told of each. */
const strandedOutcome: Clause = (facts) => {
  const { wakes, capped, stops, ended } = facts.history;
  return firstOf(wakes && !capped ? facts.legs.filter(({ depth }) => depth === 1) : [], (work) => {
    const answer = receivedBy(work).at(-1)?.ended;
    const { call, name, thread } = work;
    const closed = call?.closings[0]?.at;
    if (!answer || !closed || !isDetached(work) || facts.deliveriesAbout(work).some(isOutcome))
      return undefined;
    const isOver =
      stops.some(({ step }) => step > call.issued.step) ||
      facts.cancelsOf(thread).some(({ id }) => id > call.id) ||
      // Whoever began a round after this was told how it ended.
      facts.rounds.some(({ round }) => round && round.began.step > closed.step) ||
      facts.storage.lostWrites(thread, { ms: ended.ms, step: Infinity });
    if (isOver) return undefined;
    return harmAt(
      answer.ms,
      call,
      `the child of ${name} answered, and the host was never told to wake its parent`,
    );
  });
};

/** An answer that was given as stored is still in the transcript after a crash. */
const forgottenAnswer: Clause = ({ history: { modelCalls, rounds, writes } }) =>
  firstOf(writes.length > 0 ? modelCalls : [], ({ forgot, began }) =>
    firstOf(forgot?.turns ?? [], (id) => {
      const round = rounds[modelCalls[id]?.round ?? -1];
      if (round?.outcome !== 'answered' || round.unstored) return undefined;
      return harmAt(
        began.ms,
        undefined,
        `the transcript had lost a turn of round ${round.id + 1}, whose answer the user had been given`,
      );
    }),
  );

/** Whether a child that a drain found at work had a reason of its own not to answer. */
function hadOwnEnd(facts: Facts, work: Work, at: Moment): boolean {
  const { call, parent, modelCalls } = work;
  const { stops, crashes, limits, freezes } = facts.history;
  const frozenMs = freezes.reduce((ms, { began, ended }) => ms + (ended ?? began).ms - began.ms, 0);
  const last = modelCalls.at(-1);
  return (
    (last !== undefined && last.outcome !== 'calls' && last.outcome !== 'aborted' && !last.aborted) ||
    (last !== undefined && isRemote(facts.history, last)) ||
    (call?.launch?.outcome ?? 'started') !== 'started' ||
    stops.concat(crashes).some(({ step }) => step > (call?.issued.step ?? 0) && step < at.step) ||
    interruptOf(facts, work) !== undefined ||
    lacksApprover(facts, work, at.ms) ||
    facts.wasRemoved(facts.history.calls[work.thread ?? -1]?.subject, at) ||
    (parent?.call !== undefined && isSpent(facts, parent)) ||
    facts.cancelsOf(work.thread).some(({ issued }) => issued.step < at.step) ||
    facts.storage.wasLetDown(work.thread, call?.issued ?? at, at) ||
    (parent?.call !== undefined &&
      (parent.call.closings[0]?.at.ms ?? Infinity) <= at.ms + (limits.storeTimeout ?? 0) + frozenMs)
  );
}

const lostInDeploy: Clause = (facts) =>
  firstOf(facts.history.drains, ({ began }) =>
    firstOf(facts.history.capped ? [] : facts.legs, (work) => {
      const { call, accepted, name } = work;
      const [closing] = call?.closings ?? [];
      const at = closing?.at ?? { ms: facts.history.ended.ms, step: Infinity };
      if (!call || !accepted || call.issued.step > began.step || at.step < began.step) return undefined;
      if (closing && closing.status !== 'cancelled' && closing.status !== 'failed') return undefined;
      if (hadOwnEnd(facts, work, at)) return undefined;
      return harmAt(
        began.ms,
        call,
        `the host was drained, and the child of ${name} was ${closing ? `then reported as ${closing.status}` : 'never carried on'}`,
      );
    }),
  );

/** What a child answered reaches its parent, and what it was sent reaches the child. */
export const workKept: Invariant = {
  clauses: {
    'lost-answer': answerThatIs('lost', "left out its child's answer"),
    'cut-answer': (facts, exempt) =>
      cutInResult(facts, exempt) || cutTooFar(facts, exempt) || cutToFit(facts, exempt),
    'cut-result': cutResult,
    'lost-report': lostReport,
    'unread-answer': unreadAnswer,
    'untold-outcome': untoldOutcome,
    'stranded-outcome': strandedOutcome,
    'lost-context': lostContext,
    'cut-task': cutTask,
    'lost-message': lostMessage,
    'forgotten-answer': forgottenAnswer,
    'lost-in-deploy': lostInDeploy,
  },
  otherwise: (facts) =>
    exercisedIf(
      facts.legs.some(
        (work) => work.leg && (work.call?.handoff || facts.deliveriesAbout(work).some(isOutcome)),
      ),
    ),
};
