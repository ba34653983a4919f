import { isDeepStrictEqual } from 'node:util';
import { formatTime } from '../../../history/clock.ts';
import type { Call, ModelCall } from '../../../history/history.ts';
import { queuesAgain, turnBegan } from '../../../history/work.ts';
import { lastTurnMs } from '../../evidence/bounds.ts';
import { fail, type Verdict } from '../../verdict.ts';
import { countedCalls, type Facts, type Work } from '../facts.ts';
import { isError } from './transcripts.ts';

const USUAL_BUDGET = 300;
const FRUITLESS_TURNS = 10;

const wordsOf = ({ history: { modelCalls, verbatim } }: Facts, { id, turn }: Call) =>
  verbatim?.exchanges[turn ?? -1]?.calls[modelCalls[turn ?? -1]?.calls.indexOf(id) ?? -1];

/** Whether one of these turns had made the same call, word for word. */
function isAskedIn(facts: Facts, call: Call, turns: readonly ModelCall[]): boolean {
  const own = wordsOf(facts, call);
  return turns.some(({ id }) =>
    facts.history.verbatim?.exchanges[id]?.calls.some(
      ({ name, input }) => name === own?.name && isDeepStrictEqual(input, own.input),
    ),
  );
}

/** Without its words any call may have been a repeat, and so may one after a call whose words could not be read. */
function isRepeat(facts: Facts, call: Call): boolean {
  const earlier = facts.history.modelCalls.slice(0, call.turn ?? 0).filter(({ leg }) => leg === null);
  const isUnreadable = (id: number): boolean =>
    facts.history.calls[id]?.kind === call.kind && Boolean(facts.history.calls[id]?.arguments);
  return !wordsOf(facts, call) || earlier.at(-1)?.calls.some(isUnreadable) || isAskedIn(facts, call, earlier);
}

/** Why a turn of the top agent's must have its tools off, or may. */
function groundOf(facts: Facts, work: Work, turns: ModelCall[], index: number): 'must' | 'may' | undefined {
  const { limits, calls } = facts.history;
  const budget = work.budget ?? (limits.maxModelCalls === null ? Infinity : USUAL_BUDGET);
  const lastReply = turns.findLast((turn, place) => place < index && !queuesAgain(facts.history, turn));
  const isLate =
    limits.handOverReserve && turnBegan(turns[index] as ModelCall).ms >= lastTurnMs(facts, work, lastReply);
  if (isLate || index >= budget) return 'must';
  if (index < FRUITLESS_TURNS) return undefined;
  const hasFailed = ({ results: [result] }: Call): boolean => isError(result?.claim.status ?? '');
  const latest = turns.slice(index - FRUITLESS_TURNS, index);
  const all = (holds: (call: Call) => boolean): boolean =>
    latest.every((turn) => turn.calls.every((id) => holds(calls[id] as Call)));
  const listsAgain = (call: Call): boolean =>
    call.kind === 'list' &&
    isAskedIn(
      facts,
      call,
      turns.filter((_, place) => turns[place + 1]?.id === call.turn),
    );
  // A try that failed has no calls, and need not count.
  if (all((call) => hasFailed(call) || listsAgain(call)) && latest.every((turn) => turn.calls.length > 0))
    return 'must';
  if (!turns[index]?.wrapUp) return undefined;
  const waitedForNothing = ({ kind, issued, results: [result] }: Call): boolean =>
    kind !== 'tool' && (kind === 'send' || result?.at.ms === issued.ms);
  return all((call) => hasFailed(call) || (waitedForNothing(call) && isRepeat(facts, call)))
    ? 'may'
    : undefined;
}

/** The top agent's tools are off just when its reserve or its budget is reached, or it keeps getting nowhere. */
export function wrongLastTurn(facts: Facts): Verdict | undefined {
  for (const work of facts.rounds) {
    if (!work.round || !facts.isSteady(work.round.began, work.round.ended)) continue;
    // A framework's retry passes through the core and counts, a client's does not, and the two look alike.
    const wrongIn = (turns: ModelCall[]): ModelCall | undefined =>
      turns.find(({ wrapUp }, index) => {
        const ground = groundOf(facts, work, turns, index);
        return wrapUp ? !ground : ground === 'must';
      });
    const turn = wrongIn(work.modelCalls) && wrongIn(countedCalls(work));
    if (!turn) continue;
    const { ms } = turn.began;
    const problem = turn.wrapUp
      ? 'was made to answer with no ground'
      : 'was due its last turn, and kept its tools';
    return fail(ms, undefined, `At ${formatTime(ms)} the top agent in ${work.name} ${problem}.`);
  }
  return undefined;
}
