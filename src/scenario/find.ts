import { readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError, shown } from './input-error.ts';
import { nearest } from './nearest.ts';
import { reading } from './read-text.ts';

const isScenarioFile = (file: string): boolean => /^\.(ya?ml|json)$/i.test(extname(file));

const statsOf = (path: string) => reading(path, () => statSync(path, { throwIfNoEntry: false }));
const namesIn = (folder: string) => reading(folder, () => readdirSync(folder));

/** Not a glob, which would pass over an unreadable folder or a broken link in silence. */
function filesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(folder, name))
    .flatMap(scenarioFilesAt);
}

function scenarioFilesAt(path: string): string[] {
  if (statsOf(path)?.isDirectory()) return filesIn(path);
  return isScenarioFile(path) ? [path] : [];
}

function matchesOf(pattern: string): string[] {
  // Required on first use, so that naming a file does not pay for it.
  const { globSync }: typeof import('tinyglobby') = createRequire(import.meta.url)('tinyglobby');
  const options = { onlyFiles: false, expandDirectories: false, ignore: ['**/node_modules/**'] };
  return globSync(pattern, options).flatMap(scenarioFilesAt);
}

function filesAt(path: string): string[] {
  if (path === '') throw new InputError('""', undefined, 'a path cannot be empty.');
  const stats = statsOf(path);
  if (stats && !stats.isDirectory()) return [path];
  const files = stats ? filesIn(path) : matchesOf(path);
  if (files.length > 0) return files;
  if (stats) throw new InputError(path, undefined, 'holds no .yaml, .yml or .json file.');
  const folder = dirname(path);
  const meant = statsOf(folder)?.isDirectory() ? nearest(basename(path), namesIn(folder)) : undefined;
  const advice = meant === undefined ? '' : ` Did you mean ${shown(meant)}?`;
  throw new InputError(path, undefined, `matches no scenario file.${advice}`);
}

/** The files that `paths` name, sorted and each once. A path is a file, a folder to search, or a glob pattern. */
export function findScenarioFiles(paths: readonly string[]): string[] {
  return [...new Map(paths.flatMap(filesAt).map((file) => [resolve(file), file])).values()].sort();
}
