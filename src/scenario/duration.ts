import { shown } from './input-error.ts';
import { nearest } from './nearest.ts';

export { formatDuration } from '../core/duration.ts';

const units = [
  { ms: 86_400_000, names: ['d', 'day', 'days'] },
  { ms: 3_600_000, names: ['h', 'hr', 'hrs', 'hour', 'hours'] },
  { ms: 60_000, names: ['m', 'min', 'mins', 'minute', 'minutes'] },
  { ms: 1_000, names: ['s', 'sec', 'secs', 'second', 'seconds'] },
  { ms: 1, names: ['ms', 'msec', 'msecs', 'millis', 'millisecond', 'milliseconds'] },
];
const unitMs = new Map(units.flatMap(({ ms, names }) => names.map((name) => [name, ms])));

const PART = /([\d.,]+)\s*(\p{L}*)(?:,?\s+and\s+(?=\d)|,\s+(?=\d)|\s*)/uy;
const NUMBER = /^(?=.*\d)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/;
const LONGEST_TEXT = 100;
const EXAMPLES = 'Write it like 250ms, 1.5s or 23m 35s.';

/** Whole milliseconds, or a sentence that says why the text is no duration. */
export function readDuration(text: string): number | { problem: string } {
  const refuse = (why: string) => ({ problem: `${shown(text)} ${why}` });
  const source = text.trim();
  if (source.length > LONGEST_TEXT) return refuse(`is not a duration. ${EXAMPLES}`);
  let total = 0;
  let previousMs = Number.POSITIVE_INFINITY;
  PART.lastIndex = 0;
  do {
    const [, amount, unit = ''] = PART.exec(source) ?? [];
    if (amount === undefined) return refuse(`is not a duration. ${EXAMPLES}`);
    const [, whole, fraction = ''] = NUMBER.exec(amount) ?? [];
    if (whole === undefined) {
      return refuse('is ambiguous: write decimals with a point (1.5m), and commas only between thousands.');
    }
    if (unit === '') return refuse(`needs a unit after ${amount}: ms, s, m, h or d.`);
    const ms = unitMs.get(unit.toLowerCase());
    if (ms === undefined) {
      const meant = unit.length > 2 ? nearest(unit, unitMs.keys()) : undefined;
      const advice = meant ? `Did you mean ${shown(meant)}?` : 'Use ms, s, m, h or d.';
      return refuse(`has the unknown unit ${shown(unit)}. ${advice}`);
    }
    // 1,500ms can only be thousands, since there is no half of a millisecond.
    if (ms > 1 && /^\d+,\d+$/.test(amount)) {
      return refuse(`is ambiguous: write ${amount.replace(',', '')} or ${amount.replace(',', '.')}.`);
    }
    if (ms >= previousMs) return refuse('must give each unit once, the largest first.');
    previousMs = ms;
    // Integers, because 1.001 * 1000 is not 1001 in floating point.
    const scaled = BigInt(whole.replaceAll(',', '') + fraction) * BigInt(ms);
    const scale = 10n ** BigInt(fraction.length);
    if (scaled % scale !== 0n) return refuse('is not a whole number of milliseconds.');
    total += Number(scaled / scale);
  } while (PART.lastIndex < source.length);
  return Number.isSafeInteger(total) ? total : refuse('is too long.');
}
