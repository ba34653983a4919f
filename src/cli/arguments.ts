import { InvalidArgumentError } from 'commander';
import { readDuration } from '../scenario/duration.ts';

export function wholeNumber(text: string): number {
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
  if (!Number.isSafeInteger(value)) throw new InvalidArgumentError('It must be a whole number.');
  return value;
}

export function megabytes(text: string): number {
  const value = wholeNumber(text);
  if (value < 64) throw new InvalidArgumentError('It must be 64 or more.');
  return value;
}

export function duration(text: string): number {
  const read = readDuration(text);
  if (typeof read !== 'number') throw new InvalidArgumentError(read.problem);
  if (read === 0) throw new InvalidArgumentError('It must be above zero.');
  return read;
}

export function shard(text: string): { index: number; count: number } {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index || !count) throw new InvalidArgumentError('Write it like 1/4, for the first of four.');
  return { index: Number(index), count: Number(count) };
}

/** Names with commas between them. An option that is given again adds to them. */
export function names(text: string, earlier: string[] = []): string[] {
  const given = text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  if (given.length === 0) throw new InvalidArgumentError('It needs a name.');
  return [...earlier, ...given];
}

export function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}
