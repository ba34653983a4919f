import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load } from 'js-yaml';
import { z } from 'zod';

export const root = join(import.meta.dirname, '../..');

export const SETS = ['tuning', 'held-out'] as const;
export type BugSet = (typeof SETS)[number];

export const slipFile = z.strictObject({
  about: z.string(),
  /** Below src/core, or in a program's folder. */
  file: z.string(),
  replace: z.string(),
  with: z.string(),
});

/** Its witness is a scenario that the core passes, and that goes wrong with this bug. */
const bugFile = slipFile.extend({ witness: z.record(z.string(), z.unknown()) });

export type Slip = z.infer<typeof slipFile> & { name: string };
export type Bug = z.infer<typeof bugFile> & Slip;

export function bugsOf(set: BugSet): Bug[] {
  const folder = join(import.meta.dirname, set);
  return readdirSync(folder)
    .sort()
    .map((file) => ({
      name: basename(file, '.yaml'),
      ...bugFile.parse(load(readFileSync(join(folder, file), 'utf8'), { filename: file })),
    }));
}

/** The source of the bug's file, with the bug in it. Throws unless its text occurs there exactly once. */
export function replaced(bug: Slip, folder = join(root, 'src/core')): string {
  const parts = readFileSync(join(folder, bug.file), 'utf8').split(bug.replace);
  if (parts.length === 2) return parts.join(bug.with);
  throw new Error(`${bug.name} no longer applies: its text occurs ${parts.length - 1} times in ${bug.file}.`);
}
