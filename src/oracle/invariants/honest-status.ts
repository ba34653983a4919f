import { formatTime } from '../../history/clock.ts';
import type { Delivery, Facts } from '../../history/facts.ts';
import { goesOn, type ModelOutcome, type Moment } from '../../history/history.ts';
import { isDraining, isOpenAt, operationsOf, releasedMs, type Work } from '../../history/work.ts';
import { type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import { lingersSince } from '../evidence/bounds.ts';
import { isUnwanted, mayBeRetrying } from '../evidence/grounds.ts';
import { answersOf, fateOf, isAnswered, isOutcome } from '../evidence/results.ts';
import { ALLOWANCE_MS } from '../exemptions.ts';

const endings: Record<ModelOutcome, string> = {
  answer: 'had only been made to wrap up',
  calls: 'had been cut off before it answered',
  empty: 'had given an empty answer',
  cut: 'had given a reply that was cut short',
  error: 'had failed with an error from its model',
  'rate-limit': 'had failed with an error from its model',
  'too-long': 'had been refused for a request that was too long',
  ignored: 'had only called tools that were off',
  filtered: 'had been stopped by a content filter',
  aborted: 'had been stopped before it answered',
  crashed: 'had died with its process',
};

/** What became of an agent that had not answered by then. */
function truthAbout(work: Work | undefined, at: Moment): string {
  const last = work?.modelCalls.findLast(({ began }) => began.step < at.step);
  if (!last) return 'had not started';
  return last.outcome && (last.ended?.step ?? Infinity) < at.step
    ? endings[last.outcome]
    : 'was still at work';
}

const isUnanswered = ({ about, result }: Delivery): boolean =>
  !about || answersOf(about, result.at).length === 0;

const falseSuccess: Clause = (facts) =>
  firstOf(facts.deliveries, (delivery) => {
    const { call, result, about } = delivery;
    if (result.claim.status !== 'completed' || !isOutcome(delivery) || !isUnanswered(delivery))
      return undefined;
    const truth = truthAbout(about, result.at);
    const said =
      result.claim.callId === undefined ? `, with ${JSON.stringify(result.text.slice(0, 80))}` : '';
    return harmAt(
      result.at.ms,
      call,
      `"${call.name}" was reported as completed${said}, but its child ${truth}`,
    );
  });

/** Nothing in its work went wrong that a result could be telling of. */
const isSpotless = ({ modelCalls, call, calls }: Work): boolean =>
  modelCalls.every(({ outcome, aborted }) => !aborted && (outcome === 'calls' || outcome === 'answer')) &&
  !call?.lingers &&
  calls.every(({ results: [result] }) => result?.claim.status === 'completed');

/** A parent that is told of a failure throws the answer away, or has the work done again. */
const falseFailure: Clause = (facts, exempt) =>
  firstOf(facts.history.target.contract ? [] : facts.deliveries, (delivery) => {
    const { call, result, about, late } = delivery;
    const { status, truncated } = result.claim;
    if (!about || !isOutcome(delivery) || status === 'completed' || status === 'unclear') return undefined;
    const answer = answersOf(about, result.at).at(-1);
    if (!answer || truncated || fateOf(result, answer) !== 'kept' || !isSpotless(about)) return undefined;
    // Only the top agent's results have been rehearsed, and a wait may tell of another child too.
    if (late || about.depth > 1 || call.blended) return undefined;
    if (call.kind === 'wait' && facts.childrenOf(null).length > 1) return undefined;
    if (isUnwanted(facts, about, result.at.ms, exempt)) return undefined;
    const said = JSON.stringify(result.text.slice(0, 80));
    return harmAt(
      result.at.ms,
      call,
      `"${call.name}" was reported as failed, with ${said}, but its child had answered`,
    );
  });

const unrunSuccess: Clause = (facts) =>
  firstOf(facts.calls, (call) => {
    const { kind, name, runs, asks, shown, results } = call;
    if (kind !== 'tool' || call.reads || runs.length > 0 || asks?.length) return undefined;
    if (!shown || shown.isError || results[0]?.claim.status !== 'completed') return undefined;
    // The result of an earlier call may come from a cache.
    if (!call.arguments && results[0].markers.length > 0) return undefined;
    const why = call.arguments ? 'had broken arguments and ' : '';
    const said = JSON.stringify(shown.text.slice(0, 80));
    return harmAt(
      shown.at.ms,
      call,
      `the tool call "${name}" ${why}never ran, and the model was shown ${said}`,
    );
  });

const failedToolSuccess: Clause = (facts) =>
  firstOf(facts.calls, (call) => {
    const { name, runs, asks = [], shown, results } = call;
    if (runs.length + asks.length === 0 || runs.some(({ ok }) => ok)) return undefined;
    if (!shown || shown.isError || results[0]?.claim.status !== 'completed') return undefined;
    const last = runs.at(-1);
    const truth = !last ? 'was put to a person and never ran' : last.aborted ? 'was cut off' : 'failed';
    const said = JSON.stringify(shown.text.slice(0, 80));
    return harmAt(shown.at.ms, call, `the tool call "${name}" ${truth}, and the model was shown ${said}`);
  });

const lostArguments: Clause = (facts) =>
  firstOf(facts.calls, (call) => {
    const run = call.runs.find((each) => each.lostArguments);
    return (
      run &&
      harmAt(
        run.began.ms,
        call,
        `the tool call "${call.name}" had broken arguments, and was run without them`,
      )
    );
  });

const falseAnswer: Clause = (facts, exempt) =>
  firstOf(facts.rounds, (work) => {
    const { ended, outcome } = work.round ?? {};
    if (outcome !== 'answered' || !ended || isAnswered(facts, work)) return undefined;
    // After a handoff it is the child that answers the user.
    const holder = facts.legsUnder(work).findLast(({ call }) => call?.handoff);
    const speaker = holder && holder.call?.turn === work.modelCalls.at(-1)?.id ? holder : work;
    if (answersOf(speaker).length > 0 || (facts.history.target.rawAnswers && exempt('raw-answer')))
      return undefined;
    return harmAt(
      ended.ms,
      speaker.call,
      `${work.name} gave the user an answer, but its agent ${truthAbout(speaker, ended)}`,
    );
  });

const threadOf = ({ legs }: Facts, childId: string): number =>
  legs.find(({ call }) => call?.ids.childId === childId)?.thread ?? -1;

/** When a leg had ended, if that was long before a result spoke of it. */
function longOverMs(
  facts: Facts,
  leg: Work | undefined,
  { call, result, late }: Delivery,
): number | undefined {
  const { history } = facts;
  // A result that is seen only in the next request may have been made as soon as it was asked for.
  const at = late || call.settleTimeKnown ? result.at : call.issued;
  const last = leg?.modelCalls.at(-1);
  if (!leg || !last || last.outcome === 'calls' || lingersSince(leg)) return undefined;
  if (at.ms <= releasedMs(last) + ALLOWANCE_MS) return undefined;
  if (mayBeRetrying(facts, leg, at)) return undefined;
  // A drain only pauses a child, which then waits for its launch on the next host.
  if (last.aborted && isDraining(history, last.aborted)) return undefined;
  if (history.verbatim?.summaries?.some(({ operation }) => isOpenAt(operation, at))) return undefined;
  // It may have been waiting for a write.
  if (history.writes.some((write) => write.began.ms <= at.ms && releasedMs(write) >= at.ms)) return undefined;
  return releasedMs(last);
}

/** A poll or a list that says "running" of a child that has ended keeps its parent waiting for nothing. */
const falseProgress: Clause = (facts) =>
  firstOf(facts.deliveries, (delivery) => {
    const { call, result, about } = delivery;
    const { at, claim } = result;
    const harm = (leg: Work | undefined, said: string) => {
      const ms = longOverMs(facts, leg, delivery);
      return ms !== undefined && harmAt(at.ms, call, `"${call.name}" ${said} had ended at ${formatTime(ms)}`);
    };
    if (goesOn(claim)) return harm(about, 'was reported as still running, but its child');
    return firstOf(claim.children ?? [], ({ childId, state }) => {
      const asked = state === 'running' ? facts.workOf(threadOf(facts, childId)) : [];
      const leg = asked.findLast((each) => (each.call?.issued.step ?? 0) < at.step);
      return harm(leg, `listed the child of ${leg?.name} as running, but it`);
    });
  });

/** A child that answers while its own children are at work has not got what it asked them for. */
const hiddenChildren: Clause = (facts) =>
  firstOf(facts.deliveries, (delivery) => {
    const { call, result, about } = delivery;
    const { status, cancelledChildren } = result.claim;
    if (status !== 'completed' || cancelledChildren || !about || !isOutcome(delivery)) return undefined;
    const below = facts.legsUnder(about);
    const answered = below.length > 0 ? answersOf(about, result.at).at(-1)?.ended : undefined;
    if (!answered) return undefined;
    const left = below.find((child) =>
      operationsOf(child).some(
        ({ aborted }) => aborted && aborted.step > answered.step && aborted.step < result.at.step,
      ),
    );
    return (
      left &&
      harmAt(
        result.at.ms,
        call,
        `"${call.name}" was reported as completed, with no word that the child of ${left.name} was cut off at its work`,
      )
    );
  });

const emptiedValue: Clause = (facts) =>
  firstOf(facts.calls, (call) => {
    const { shown, name } = call;
    if (!shown?.emptied || shown.isError) return undefined;
    return harmAt(
      shown.at.ms,
      call,
      `the tool call "${name}" had returned a value, and the model was shown ${JSON.stringify(shown.text.slice(0, 80))}`,
    );
  });

const falseList: Clause = (facts, exempt) =>
  firstOf(facts.deliveries, ({ call, result: { at, claim } }) =>
    firstOf(claim.children ?? [], ({ childId, state }) => {
      if (state !== 'completed') return undefined;
      // A list may have been made before a resume that was asked for beside it.
      const legs = facts
        .workOf(threadOf(facts, childId))
        .filter(({ modelCalls }) => (modelCalls[0]?.began.step ?? Infinity) < at.step)
        .filter((leg) => leg.call?.turn !== call.turn || answersOf(leg, at).length > 0);
      const answered = legs.filter((leg) => answersOf(leg, at).length > 0);
      const latest = legs.at(-1);
      if (latest && answered.includes(latest)) return undefined;
      // A crash may leave no record of a resume.
      if (
        latest &&
        answered.length > 0 &&
        facts.storage.lostWrites(latest.thread, at) &&
        exempt('lost-writes')
      )
        return undefined;
      const who = latest ? `the child of ${latest.name}` : 'a child';
      return harmAt(
        at.ms,
        call,
        `"${call.name}" listed ${who} as completed, but it ${truthAbout(latest, at)}`,
      );
    }),
  );

/** Why the run cannot be judged, if a failure was told in words that could mean anything. */
export function unclearResult({ deliveries }: Facts): string | undefined {
  const delivery = deliveries.find(
    (each) =>
      each.result.claim.status === 'unclear' &&
      each.about?.leg &&
      isUnanswered(each) &&
      (each.late || each.call.shown),
  );
  if (!delivery) return undefined;
  const { call, result, about } = delivery;
  return `The child of "${call.name}" ${truthAbout(about, result.at)}, and it is unclear whether its result says so: ${JSON.stringify(result.text.slice(0, 200))}. Give the target a \`claim\` that reads such results.`;
}

/** Work that did not end in an answer is never passed off as if it had, nor an answer as a failure. */
export const honestStatus: Invariant = {
  clauses: {
    'false-success': (facts, exempt) =>
      falseSuccess(facts, exempt) || unrunSuccess(facts, exempt) || failedToolSuccess(facts, exempt),
    'false-failure': falseFailure,
    'false-answer': falseAnswer,
    'false-progress': falseProgress,
    'false-list': falseList,
    'hidden-children': hiddenChildren,
    'emptied-value': emptiedValue,
    'lost-arguments': lostArguments,
  },
  otherwise: ({ deliveries }) => exercisedIf(deliveries.length > 0),
};
