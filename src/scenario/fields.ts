import * as z from 'zod';
import { LONGEST_TIMER_MS } from '../core/limits.ts';
import { formatDuration, readDuration } from './duration.ts';
import { shown } from './input-error.ts';
import { nearest, suggestion } from './nearest.ts';
import type { Path } from './yaml/lines.ts';

export interface FieldError {
  path: Path;
  message: string;
}

/** Compiling a parser for each mapping doubles the time for a small file, and gains nothing on a large one. */
export const UNCOMPILED = { jitless: true };

/** A misspelt key comes first, since it is also why the right key is missing. */
export function firstFault({ issues }: z.ZodError): FieldError {
  const misspelt = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (!misspelt) return issues[0] as FieldError;
  return { path: [...misspelt.path, ...misspelt.keys.slice(0, 1)], message: misspelt.message };
}

/** Reports a fault from inside a transform or a check. */
export function refuse(payload: z.core.ParsePayload, message: string, path: PropertyKey[] = []): never {
  payload.issues.push({ code: 'custom', input: payload.value, message, path });
  return z.NEVER;
}

export const wanted = (what: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? `is missing. Give ${what}.` : `must be ${what}, not ${shown(input)}.`,
});

/** Words for a moment, and for a length of time. Where one of them is a key, it is what the others mean. */
const SYNONYMS = [
  ['at', 'from', 'when', 'after', 'time'],
  ['for', 'takes', 'duration', 'lasts'],
];

const synonymOf = (key: string, valid: string[]): string | undefined =>
  SYNONYMS.find((words) => words.includes(key))?.find((word) => valid.includes(word));

/** A mapping with these keys and no others. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return wanted('a mapping of keys to values').error(issue);
      const [key = ''] = issue.keys;
      const valid = Object.keys(shape);
      const hasNoValue = (issue.input as Record<string, unknown>)[key] === null;
      if (/^\d/.test(key) || (hasNoValue && !nearest(key, valid)))
        return 'is not a known key. Inside { } a comma ends a value: quote one that holds a comma.';
      return `is not a known key. ${suggestion(synonymOf(key, valid) ?? key, valid)}`;
    },
  });
}

export function oneOf<const Values extends readonly string[]>(values: Values) {
  return z.enum(values, {
    error: ({ input }) =>
      `${input === undefined ? 'is missing' : `cannot be ${shown(input)}`}. ${suggestion(String(input), values)}`,
  });
}

export const flag = z.boolean(wanted('true or false'));
export const count = z.int(wanted('a whole number above zero')).positive();
export const countFromZero = z.int(wanted('a whole number, zero or more')).nonnegative();

const SMALLEST_SIZE = 100;
const LARGEST_SIZE = 20_000_000;

/** The characters of a text that the world makes up. The smallest has room for its markers. */
export const size = z
  .int(wanted(`a number of characters from ${SMALLEST_SIZE} to ${LARGEST_SIZE}`))
  .min(SMALLEST_SIZE)
  .max(LARGEST_SIZE);

/** YAML reads `2` as a number, but it is a fine label. */
export const text = z.union([z.string(), z.int()], wanted('text (put it in quotes)')).transform(String);
export const name = text.refine((value) => value !== '', 'cannot be empty.');

const noDuration = ({ input }: { input?: unknown }) =>
  typeof input === 'number'
    ? `${input} needs a unit, such as ${input}s or ${input}ms.`
    : wanted('a duration such as 250ms, 1.5s or 23m 35s').error({ input });

export const duration = z.string({ error: noDuration }).transform((source, payload) => {
  const read = readDuration(source);
  return typeof read === 'number' ? read : refuse(payload, read.problem);
});

/** A duration that the run waits for. */
export const delay = duration.refine(
  (ms) => ms <= LONGEST_TIMER_MS,
  `is longer than a timer can hold (${formatDuration(LONGEST_TIMER_MS)}).`,
);
