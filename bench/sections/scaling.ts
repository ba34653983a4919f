import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { agent, chat, request, spansOf, tool } from '../../src/scenario/trace/spans.fixture.ts';
import { handback } from '../support/command.ts';
import { against, printTable, times } from '../support/table.ts';

const folder = mkdtempSync(join(tmpdir(), 'handback-bench-'));
const out = join(folder, 'reports');

const UNBOUNDED = `limits: { roundCap: null, timeout: null, maxModelCalls: null, maxTreeModelCalls: null,
  maxTreeChildren: null, maxRoundChildren: null }`;

function scenario(children: number, turns: number): string {
  const calls = Array.from({ length: children }, (_, index) => `{ delegate: worker, as: c${index} }`);
  return `${UNBOUNDED}
agents:
  top: { script: [{ calls: [${calls.join(', ')}] }] }
  worker: { script: [{ repeat: ${turns}, calls: [{ tool: search, takes: 1s }] }] }`;
}

/** Each writes a folder of scenarios of the given size. */
const INPUTS: { name: string; size: number; files(size: number): string[] }[] = [
  { name: 'children at once', size: 1000, files: (size) => [scenario(size, 1)] },
  { name: 'turns in a row', size: 8000, files: (size) => [scenario(1, size)] },
  { name: 'scenario files', size: 200, files: (size) => Array(size).fill(scenario(3, 3)) },
];

function written(files: string[]): string {
  const path = join(folder, 'scenarios');
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path);
  for (const [index, text] of files.entries()) writeFileSync(join(path, `${index}.yaml`), text);
  return path;
}

type Cost = ReturnType<typeof handback>;

const growth = (what: string, small: Cost, large: Cost) => ({
  'Ten times the input': what,
  'CPU seconds': `${(small.cpuMs / 1000).toFixed(1)} to ${(large.cpuMs / 1000).toFixed(1)}`,
  Time: against(large.cpuMs / small.cpuMs, { atMost: 12 }),
  Memory: against(large.peakMb / small.peakMb, { atMost: 12 }),
});

/** Each child takes its own time, so that none folds into another. It has three spans. */
function importing(children: number): Cost {
  const endMs = 2000 + children;
  const calls = Array.from({ length: children }, (_, child) =>
    tool('ask')(1000, 2000 + child, agent('worker')(1000, 2000 + child, chat(1000, 2000 + child))),
  );
  const top = agent('top')(0, endMs + 500, chat(0, 1000), ...calls, chat(endMs, endMs + 500));
  const file = join(folder, 'trace.json');
  writeFileSync(file, request(spansOf(top)));
  return handback(['import', file]);
}

function tenfoldInput() {
  return INPUTS.flatMap(({ name, size, files }) =>
    ['run', 'check'].map((command) => {
      const cost = (texts: string[]) => {
        // Nine timings, which is one for each strategy.
        const search =
          command === 'check' ? ['--seed', '1', '--workers', '1', '--runs', String(9 * texts.length)] : [];
        return handback([command, written(texts), ...search, '--out', out]);
      };
      return growth(`${command}, ${size} to ${10 * size} ${name}`, cost(files(size)), cost(files(10 * size)));
    }),
  );
}

function longCampaigns() {
  const costs = [10_000, 100_000, 1_000_000].map((runs) => ({
    runs,
    ...handback(['check', '--seed', '1', '--workers', '2', '--runs', String(runs), '--out', out]),
  }));
  return costs.map(({ runs, peakMb, wallMs }) => ({
    'Runs, on two workers': runs,
    'Wall seconds': (wallMs / 1000).toFixed(1),
    'Peak MB': Math.round(peakMb),
    Growth: times(peakMb / (costs[0]?.peakMb ?? peakMb)),
  }));
}

try {
  printTable([...tenfoldInput(), growth('import, 3000 to 30000 spans', importing(1000), importing(10_000))]);
  printTable(longCampaigns());
} finally {
  rmSync(folder, { recursive: true });
}
