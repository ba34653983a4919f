import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { z } from 'zod';
import { replaced, root, type Slip, slipFile } from './bugs.ts';

/** Programs such as users write, each with a `target.ts` and a `bugs.yaml`. */
export const PROGRAMS = readdirSync(join(import.meta.dirname, 'agents'));

export const folderOf = (program: string): string => join(import.meta.dirname, 'agents', program);

export function bugsIn(program: string): Slip[] {
  const written = load(readFileSync(join(folderOf(program), 'bugs.yaml'), 'utf8'));
  return Object.entries(z.record(z.string(), slipFile).parse(written)).map(([name, bug]) => ({
    name,
    ...bug,
  }));
}

/** Lends `use` a copy of the program with the bug in it. The copy lies inside the package, which it imports by name. */
export function withBrokenProgram<T>(program: string, bug: Slip, use: (folder: string) => T): T {
  const scratch = join(root, 'reports/latest');
  mkdirSync(scratch, { recursive: true });
  const folder = mkdtempSync(join(scratch, 'planted-'));
  try {
    cpSync(folderOf(program), folder, { recursive: true });
    writeFileSync(join(folder, bug.file), replaced(bug, folder));
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
