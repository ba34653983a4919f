import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The fenced blocks of a page. One that opens with `ts file=NAME` has a `file`. */
export function blocksOf(page: string) {
  const markdown = readFileSync(join(import.meta.dirname, page), 'utf8');
  return Array.from(
    markdown.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms),
    ([, kind, file, text = '']) => ({ kind, file, text, lines: text.trimEnd().split('\n') }),
  );
}

/** A command in the docs exits with 0, unless it ends in a comment such as `# exits with 1`. */
export const exitCodeOf = (command: string): number => Number(/# exits with (\d)$/.exec(command)?.[1] ?? 0);
