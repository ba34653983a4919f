import { formatTime } from '../../../history/clock.ts';
import type { CallResult } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { fenced } from './shares.ts';

const FENCED = /\n<sub_thread_(text|findings|error)>\n[\s\S]*?\n<\/sub_thread_\1>/g;
const FINDINGS_CHARS = 4_000;

function clutterIn({ text, claim }: CallResult, room: number): string | false {
  if (!text.startsWith('{"status":') || claim.status === 'not_started' || claim.children) return false;
  const body = text.slice(text.indexOf('\n'));
  const own = body.replace(FENCED, '');
  if (own.split('\n').some((line) => /[^.:\]]$/.test(line))) return 'had a line that was no sentence';
  if (own === body && !claim.truncated && own.includes('not from the user'))
    return 'warned of quoted text, and had none';
  return (
    fenced(text, 'findings').length > Math.min(FINDINGS_CHARS, room / 4) && 'had findings past their bound'
  );
}

/** Beside its quotations a result has only whole sentences, and its findings leave the room to the child's own text. */
export function clutteredResult({ history, deliveries }: Facts): Verdict | undefined {
  for (const { call, result } of deliveries) {
    const problem = clutterIn(result, history.limits.maxResultChars ?? Infinity);
    const { ms } = result.at;
    if (problem) return fail(ms, call, `At ${formatTime(ms)} the result of "${call.name}" ${problem}.`);
  }
  return undefined;
}
