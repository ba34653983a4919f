import { type Delivery, type Facts, startsLeg } from '../../history/facts.ts';
import {
  type Call,
  type CallResult,
  goesOn,
  type ModelCall,
  type Moment,
  type Operation,
} from '../../history/history.ts';
import { operationsOf, releasedMs, type Work } from '../../history/work.ts';
import { lettersOf } from '../../support/letters.ts';

/** It tells how a child ended. */
export const isOutcome = ({ call, result }: Delivery): boolean =>
  (startsLeg(call) || (call.kind === 'wait' && !call.arguments)) && !goesOn(result.claim);

/** The call that asked for this child returned without its outcome, or passed the conversation to it. */
export const isDetached = ({ call }: Work): boolean =>
  call !== undefined && (call.handoff || (call.results[0] !== undefined && goesOn(call.results[0].claim)));

/** When the user or the parent was told that its work was over. */
export const reportedEnd = (facts: Facts, work: Work): Moment | undefined =>
  work.round ? (work.round.ended ?? undefined) : facts.deliveriesAbout(work).find(isOutcome)?.result.at;

/** The whole answers that its model gave before a moment. A wrap-up is none. */
export const answersOf = ({ modelCalls }: Work, before?: Moment): ModelCall[] =>
  modelCalls.filter(
    ({ outcome, wrapUp, ended }) =>
      outcome === 'answer' && !wrapUp && (ended?.step ?? 0) < (before?.step ?? Infinity),
  );

/** The user was given an answer that a model wrote: the top agent's, or a child's that was passed straight on. */
export const isAnswered = ({ history }: Facts, work: Work): boolean =>
  work.round?.outcome === 'answered' &&
  (work.modelCalls.at(-1)?.outcome === 'answer' ||
    work.round.answer.some(
      ({ kind, id }) => kind === 'text' && history.modelCalls[id]?.outcome === 'answer',
    ));

const copiesIn = ({ markers }: Pick<CallResult, 'markers'>, answer: ModelCall): number =>
  markers.filter(({ kind, id }) => kind === 'text' && id === answer.id).length;

function valuesIn(json: unknown, name = ''): [name: string, value: string][] {
  if (json === null) return [];
  if (typeof json !== 'object') return [[name, String(json)]];
  return Object.entries(json).flatMap(([key, inner]) => valuesIn(inner, Array.isArray(json) ? '' : key));
}

const isFlag = (value: string): boolean => value === 'true' || value === 'false';

/** An answer with no text in it is known by its values. A result may hold some of them, but no others. */
function fateOfValues(text: string, answer: ModelCall): Fate {
  const values = valuesIn(JSON.parse(answer.text));
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const said = spaced(text.replace(/\\[nt]/g, ' '));
  const isChanged = values.some(
    ([name, value]) => text.includes(`"${name}":`) && !said.includes(spaced(`${name} ${value}`)),
  );
  if (isChanged || text.includes('[object Object]')) return 'lost';
  if (values.some(([, value]) => value !== '' && said.includes(spaced(value)))) return 'kept';
  return values.every(([, value]) => isFlag(value)) ? 'untraceable' : 'lost';
}

export type Fate = 'kept' | 'cut' | 'lost' | 'untraceable';

const END_LETTERS = 16;

/** It has an answer's own beginning and end, as a summary would not, and less between them. Layout does not count. */
function lacksMiddle(result: string, answer: string): boolean {
  if (result.includes(answer)) return false;
  const [held, whole] = [lettersOf(result), lettersOf(answer)];
  const from = held.indexOf(whole.slice(0, END_LETTERS));
  const to = held.lastIndexOf(whole.slice(-END_LETTERS));
  return from >= 0 && to >= from && to + END_LETTERS - from < 0.9 * whole.length;
}

/** How much of an answer a result holds. A scenario's own text is marked at both ends. */
export function fateOf(result: Pick<CallResult, 'text' | 'markers'>, answer: ModelCall): Fate {
  const copies = copiesIn(result, answer);
  if (answer.shaped) return copies > 0 ? 'kept' : fateOfValues(result.text, answer);
  if (copies === 0) return 'lost';
  if (!answer.text.endsWith(']')) return 'kept';
  return copies === 1 || lacksMiddle(result.text, answer.text) ? 'cut' : 'kept';
}

/** A request that had to be shortened may have had no room for all that was in its agent's inbox. */
export const wasCramped = ({ history }: Facts, turn: ModelCall | undefined): boolean =>
  history.target.hasInbox === true && (turn?.shortened !== undefined || turn?.outcome === 'too-long');

/** A result may be seen only in the next request, and a tool beside this call still held that up at this time. */
export function mayHaveReturned(facts: Facts, call: Call, ms: number): boolean {
  const { calls, modelCalls, target, limits } = facts.history;
  const isAtWork = (operation: Operation): boolean => releasedMs(operation) >= ms;
  const child = facts.subjectOf(call);
  // A call that gives an id can return while its child is at work.
  const mustWait =
    child && operationsOf(child).some(isAtWork) && !limits.maxWait && !calls.some(({ ids }) => ids.childId);
  const hadNoCause = !call.results[0] && !target.contract && !mustWait;
  return (
    (!call.settleTimeKnown || hadNoCause) &&
    (modelCalls[call.turn ?? -1]?.calls ?? []).some((id) => {
      const { runs, asks = [] } = calls[id] as Call;
      return runs.some(isAtWork) || asks.some(isAtWork);
    })
  );
}
