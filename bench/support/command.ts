import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const cli = join(import.meta.dirname, '../../dist/cli/main.js');

const REPORT_USAGE = `data:text/javascript,
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export async function wallMs(work: () => unknown): Promise<number> {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

/** What one command costs, workers and reports included. It must end green. */
export function handback(words: string[]) {
  const before = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, cli, ...words], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const wallMs = performance.now() - before;
  if (status !== 0) throw new Error(`handback ${words.join(' ')} ended with ${status}.\n${output[2]}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] as string);
  return { wallMs, cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000, peakMb: usage.maxRSS / 1024 };
}
