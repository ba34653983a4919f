import { formatTime } from '../../history/clock.ts';
import type { Facts } from '../../history/facts.ts';
import type { Call, History, ModelCall } from '../../history/history.ts';
import type { Work } from '../../history/work.ts';
import { type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import { capMs, lastTurnMs, reserveMs } from '../evidence/bounds.ts';
import { isAnswered, mayHaveReturned } from '../evidence/results.ts';
import { ALLOWANCE_MS } from '../exemptions.ts';

const WAIT_FOR_A_CHILD = new Set<Call['kind']>(['delegate', 'resume', 'wait', 'cancel']);

/** The call of a round that had been waiting for a child before this time, and still was. */
function waitingAt(facts: Facts, { calls, round }: Work, ms: number): Call | undefined {
  const { history } = facts;
  return calls.find((call) => {
    const { kind, issued, results, lost, turn } = call;
    return (
      WAIT_FOR_A_CHILD.has(kind) &&
      !history.modelCalls[turn ?? -1]?.aborted &&
      issued.ms < ms &&
      Math.min((results[0]?.at ?? lost ?? history.ended).ms, (round?.ended ?? history.ended).ms) >= ms &&
      !mayHaveReturned(facts, call, ms)
    );
  });
}

/** The scenario sets the reserve to nothing, and the target follows it. */
const hasNoReserve = ({ limits, scenarioLimits }: History): boolean =>
  !scenarioLimits.handOverReserve && limits.handOverReserve === scenarioLimits.handOverReserve;

const cutWhileWaiting: Clause = (facts, exempt) =>
  firstOf(facts.rounds, (work) => {
    const dueMs = capMs(facts, work);
    const outcome = work.round?.outcome;
    const isCut = outcome === 'capped' || (outcome === 'answered' && !isAnswered(facts, work));
    const call = isCut ? waitingAt(facts, work, dueMs) : undefined;
    if (!call) return undefined;
    if (hasNoReserve(facts.history) && exempt('no-reserve')) return undefined;
    const waited = `"${call.name}" had waited ${formatTime(dueMs - call.issued.ms)} for its child`;
    return harmAt(dueMs, call, `the cap cut ${work.name} while ${waited}, and the user got no answer`);
  });

const missedReserve: Clause = (facts) =>
  firstOf(facts.history.limits.handOverReserve ? facts.rounds : [], (work) => {
    const dueMs = capMs(facts, work) - reserveMs(facts.history);
    const call = waitingAt(facts, work, dueMs + ALLOWANCE_MS);
    if (!call || call.issued.ms > dueMs) return undefined;
    return harmAt(
      dueMs,
      call,
      `only the promised reserve of ${work.name} was left, and "${call.name}" waited on`,
    );
  });

/** A top agent that loops for ever would answer, if it were given a turn with its tools off. */
const noLastTurn: Clause = (facts, exempt) =>
  firstOf(facts.rounds, (work) => {
    const { round, modelCalls, name } = work;
    const last = modelCalls.at(-1);
    const isLooping = modelCalls.findLast(({ wrapUp }) => !wrapUp)?.endless;
    if (!round?.ended || !last || !isLooping || last.fault || last.outcome === 'too-long') return undefined;
    if (isAnswered(facts, work) || !['capped', 'failed', 'answered'].includes(round.outcome))
      return undefined;
    const isCut = round.ended.ms >= capMs(facts, work);
    if (isCut && hasNoReserve(facts.history) && exempt('no-reserve')) return undefined;
    // A cap that cuts a slow turn is to blame only if it could have been foreseen.
    const wasDue = ({ wrapUp, began }: ModelCall, index: number): boolean =>
      !wrapUp && began.ms >= lastTurnMs(facts, work, modelCalls[index - 1]);
    const endedLate = isCut && (last.ended?.ms ?? 0) >= lastTurnMs(facts, work, undefined);
    if ((last.aborted || last.wrapUp || endedLate) && !(isCut && modelCalls.some(wasDue))) return undefined;
    const turns = `${modelCalls.length.toLocaleString('en')} turns`;
    const what = `${name} ended with no answer after ${turns}, and its agent was not given one in time with its tools off`;
    return harmAt(round.ended.ms, undefined, what);
  });

/** A round with a cap stops waiting for its children in time to answer, and one that loops gets a last turn. */
export const insideRound: Invariant = {
  clauses: {
    'cut-while-waiting': cutWhileWaiting,
    'missed-reserve': missedReserve,
    'no-last-turn': noLastTurn,
  },
  otherwise(facts) {
    const { history, rounds } = facts;
    if (rounds.some(({ modelCalls }) => modelCalls.at(-1)?.wrapUp)) return 'pass';
    if (history.limits.roundCap === undefined) return 'unsupported';
    const meetsReserve = (work: Work): boolean =>
      work.calls.some(
        ({ kind, results }) =>
          kind !== 'tool' && (results[0]?.at.ms ?? 0) >= capMs(facts, work) - reserveMs(history),
      );
    return exercisedIf(rounds.some(meetsReserve));
  },
};
