import { printable } from '../support/printable.ts';

const LONGEST_QUOTE = 60;

/** A value from the input, as a message shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null || value === undefined) return 'an empty value';
  if (typeof value === 'object') return 'a mapping';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** A fault in a user's file. The message is `file:line: cause`, and is safe to print on a terminal. */
export class InputError extends Error {
  override name = 'InputError';
  readonly file: string;
  /** Counted from 1. Undefined when the fault is not on any one line. */
  readonly line: number | undefined;

  constructor(file: string, line: number | undefined, cause: string, details: readonly string[] = []) {
    const place = line === undefined ? file : `${file}:${line}`;
    super([`${place}: ${cause}`, ...details].map(printable).join('\n  '));
    this.file = file;
    this.line = line;
  }
}
