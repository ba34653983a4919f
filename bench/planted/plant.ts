import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { type Bug, replaced, root } from './bugs.ts';

function compile(source: string, to: string): void {
  const tsconfigRaw = { compilerOptions: { target: 'es2023', verbatimModuleSyntax: true } };
  const { code } = transformSync(source, { loader: 'ts', tsconfigRaw });
  writeFileSync(to, code.replace(/(["']\.\.?\/[^"']+)\.ts(["'])/g, '$1.js$2'));
}

/** Copies the built package into `folder`, with the bug in it. Returns the path of the copy's command. */
export function plant(bug: Bug, folder: string): string {
  const source = replaced(bug);
  cpSync(join(root, 'dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !path.endsWith('.d.ts'),
  });
  for (const name of ['package.json', 'scenarios', 'properties/corners'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  compile(source, join(folder, 'dist/core', bug.file.replace(/\.ts$/, '.js')));

  // The command's bundle has its own copy of the core, so it is made again.
  const cli = join(folder, 'dist/cli/main.js');
  compile(readFileSync(join(root, 'src/cli/main.ts'), 'utf8'), cli);
  execFileSync(process.execPath, [join(folder, 'dist/cli/bundle.js')]);
  return cli;
}

/** Lends `use` a copy of the package with the bug in it, and then removes the copy. */
export async function withBug<T>(bug: Bug, use: (cli: string, folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'handback-planted-'));
  try {
    return await use(plant(bug, folder), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
