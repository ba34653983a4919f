import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { CROWD } from './shares.ts';

/** About the length of a row that names a child, in tokens. */
const ROW_TOKENS = 15;

function clutterIn(note: string, contextWindow: number): string | false {
  if (/:\n\n\[The rest is left out/.test(note)) return 'had a heading with nothing below it';
  if (/and (0|-\d+) more/.test(note)) return 'told of more children, and had named all';
  const rows = note.match(/\n- childId /g)?.length ?? 0;
  // Its lists get a quarter of the room.
  return rows > Math.max(CROWD, contextWindow / ROW_TOKENS / 2) && 'named more children than it had room for';
}

/** The note of what is left out spends no room on nothing, and does not itself fill the context. */
export function clutteredNote({
  history: { contextWindow, verbatim, modelCalls },
}: Facts): Verdict | undefined {
  if (!contextWindow) return undefined;
  for (const { id, began, agent } of modelCalls) {
    const note = verbatim?.exchanges[id]?.messages?.[0]?.text;
    const problem = note?.startsWith('[Not from the user') && clutterIn(note, contextWindow);
    if (problem)
      return fail(began.ms, undefined, `At ${formatTime(began.ms)} the note for ${agent} ${problem}.`);
  }
  return undefined;
}
