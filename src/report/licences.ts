import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For the build: the licence of each library that a bundle's `inputs` come from, under the library's name. */
export function licencesOf(root: string, inputs: readonly string[]): string[] {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(
        (file) =>
          `${folder.split('node_modules/').at(-1)}\n${readFileSync(join(root, folder, file), 'utf8')}`,
      ),
  );
}
