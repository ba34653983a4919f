import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../campaign/package.ts';

export const CLI = join(packageRoot, 'dist', 'cli', 'main.js');

export const HEALTHY = `
agents:
  top: { script: [{ calls: [{ delegate: worker, as: a }] }] }
  worker: { script: [{ takes: 10s }] }
`;

/** Without `not-started`, nothing settles its call. */
export const REFUSED = `
agents:
  top: { script: [{ calls: [{ delegate: worker, as: a, start: { fault: refuse } }] }] }
  worker: {}
`;

/** A user's target that is the core, and runs `code` whenever it starts. `top` runs once, as it loads. */
export const coreThat = (code: string, top = '') => `
import { coreTarget } from '${pathToFileURL(join(packageRoot, 'dist', 'targets', 'core.js'))}';
${top}
const core = coreTarget();
export default { ...core, name: 'mine', start(world) { ${code}; return core.start(world); } };
`;

/** A temporary folder with these files, in which the built command runs. */
export function project(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'handback-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  function start(command: string, words: string[]) {
    const child = spawn(command, words, { cwd: folder });
    child.stdout.setEncoding('utf8');
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
    return { child, ended: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
  }
  const handback = (...words: string[]) => start(process.execPath, [CLI, ...words]).ended;

  return {
    folder,
    start,
    handback,
    shell: (line: string) => start('sh', ['-c', line]).ended,
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    async json(line: string) {
      const ended = await handback(...line.split(' '), '--json');
      if (ended.stdout === '') throw new Error(ended.stderr);
      return { ...ended, result: JSON.parse(ended.stdout) };
    },
  };
}
