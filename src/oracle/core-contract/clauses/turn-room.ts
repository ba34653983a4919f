import type { Call } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { CROWD, fenced, RESULTS_PER_TURN, SHORT_ERROR_CHARS, wordsIn } from './shares.ts';

/** This much of a result that quotes no child is the core's own lines. Half of it stays beside a share. */
const FRAMING_CHARS = 1_000;
/** A cut moves by a character so as not to split one, and a result may have two cuts. */
const SLACK_CHARS = 2;

interface Result {
  call: Call;
  whole: string;
  shown: string;
  isFramed: boolean;
}

const bodyOf = (text: string): string => text.slice(text.indexOf('\n'));

/** How much of its turn's room a result asks for. */
function demandOf({ call, whole, isFramed }: Result, most: number, isCrowded: boolean): number {
  if (!isFramed)
    return call.shown?.isError && !isCrowded && whole.length <= SHORT_ERROR_CHARS
      ? 0
      : Math.min(whole.length, most);
  if (isCrowded) return bodyOf(whole).length;
  return fenced(whole, 'text') ? wordsIn(whole) : Math.max(0, whole.length - FRAMING_CHARS);
}

/** The largest share with which all the demands together fit the room. */
function shareOf(demands: number[], room: number): number {
  const fits = (share: number): boolean =>
    demands.reduce((sum, demand) => sum + Math.min(demand, share), 0) <= room;
  let [low, high] = [0, room];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = fits(middle) ? [middle, high] : [low, middle - 1];
  }
  return low;
}

function falseLength(
  { call, whole, shown, isFramed }: Result,
  share: number,
  isCrowded: boolean,
): string | undefined {
  const words = fenced(whole, 'text');
  let [kept, least, most] = [shown.lastIndexOf('[Cut'), share, share];
  if (call.kind === 'list') {
    kept = bodyOf(shown).lastIndexOf('\n');
    most += isCrowded ? 0 : FRAMING_CHARS / 2;
    least = bodyOf(`${whole}\n`).lastIndexOf('\n', most - 1);
  } else if (isFramed) {
    if (!words) return undefined;
    kept = wordsIn(shown);
    // Its findings get a quarter at most.
    least = Math.min(
      share,
      words.length + (isCrowded ? 0 : Math.min(fenced(whole, 'findings').length, share / 4)),
    );
    if (isCrowded && kept === 0 && shown.includes('<sub_thread_')) return 'had a fence around nothing';
    if (isCrowded && bodyOf(shown).length - fenced(shown, 'text').length > FRAMING_CHARS / 4)
      return 'kept its guidance in a crowd';
  }
  if (kept > most + SLACK_CHARS) return 'kept more than its share';
  return kept < least - SLACK_CHARS ? 'kept less than its share' : undefined;
}

/** The results of a turn fill its room and no more. Short ones stay whole, and long ones get equal parts. */
export function misusedRoom({ history }: Facts): Verdict | undefined {
  const { modelCalls, calls, limits, contextWindow, crashes, drains } = history;
  const most = limits.maxResultChars;
  if (!most || contextWindow || crashes.length + drains.length > 0) return undefined;
  for (const turn of modelCalls) {
    if (turn.viaClient || turn.calls.length < RESULTS_PER_TURN) continue;
    const results = turn.calls.flatMap((id): Result[] => {
      const call = calls[id] as Call;
      const [whole, shown] = [call.results[0]?.text, call.shown?.text];
      if (whole === undefined || shown === undefined) return [];
      return [{ call, whole, shown, isFramed: call.kind !== 'tool' && whole.startsWith('{"status":') }];
    });
    if (results.length < turn.calls.length) continue;
    const isCrowded = results.length > CROWD;
    const demands = results.map((result) => demandOf(result, most, isCrowded));
    const share = shareOf(demands, RESULTS_PER_TURN * most);
    for (const [index, result] of results.entries()) {
      const { call, whole, shown, isFramed } = result;
      const demand = demands[index] as number;
      const isCut = shown !== whole.replace(/\p{Cs}/gu, '\ufffd');
      const mustFit = demand === 0 || isFramed || whole.length <= most || call.reads;
      const problem =
        demand > share
          ? isCut
            ? falseLength(result, share, isCrowded)
            : 'kept more than its share'
          : mustFit && isCut && 'was cut, although it was within its share';
      if (problem) return fail(call.shown?.at.ms ?? 0, call, `The result of "${call.name}" ${problem}.`);
    }
  }
  return undefined;
}
