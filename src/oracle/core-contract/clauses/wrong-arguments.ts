import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A call with a wrong argument is refused, in words that name the argument. */
export function unnamedArgument({ calls }: Facts): Verdict | undefined {
  for (const call of calls) {
    const {
      wrong,
      results: [result],
      name,
    } = call;
    if (!wrong || !result || result.claim.reason === 'refused' || result.claim.status === 'cancelled')
      continue;
    const isNamed =
      result.claim.reason === 'invalid_input' && wrong.some((each) => result.text.includes(`\`${each}\``));
    // A child that is unknown is refused before the rest is read.
    if (isNamed || result.claim.reason === 'unknown_child') continue;
    const { ms } = result.at;
    return fail(ms, call, `At ${formatTime(ms)} "${name}" was not told which of its arguments was wrong.`);
  }
  return undefined;
}
