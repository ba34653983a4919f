import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from 'handback';
import { casesOf } from '../../dist/campaign/cases.js';
import { reachedIn } from '../../dist/campaign/reached.js';
import { judged } from '../../dist/campaign/trial.js';
import { type Plan, withEngine } from '../../dist/sim/engine.js';
import { coreTarget } from '../../dist/targets/core.js';
import { play } from '../../dist/world/play.js';
import { cli, handback, wallMs } from '../support/command.ts';
import { against, printTable } from '../support/table.ts';
import { sideBySide } from '../support/timing.ts';

const RUNS = 2000;
const LONG_RUNS = 100_000;
const SEED = 1;
const out = mkdtempSync(join(tmpdir(), 'handback-bench-'));
const target = coreTarget();
const campaign = () => check({ runs: RUNS, seed: SEED, out });

/** fake-timers can neither search nor order ties, so it is handed the durations that the search chose. */
async function durationsOfEachRun(): Promise<Plan[]> {
  const caseOf = casesOf(SEED, target, []);
  const plans: Plan[] = [];
  await withEngine(async (engine) => {
    for (let run = 0; run < RUNS; run++) {
      const { scenario, options } = caseOf(run);
      const choices = Object.entries((await play(engine, scenario, target, options)).plan());
      plans.push(Object.fromEntries(choices.map(([key, { takes }]) => [key, { takes }])));
    }
  });
  return plans;
}

async function againstRunAllAsync(): Promise<void> {
  const plans = await durationsOfEachRun();
  const runAllAsync = () =>
    withEngine(async (engine) => {
      const caseOf = casesOf(SEED, target, []);
      for (const [run, schedule] of plans.entries()) {
        const { scenario, options } = caseOf(run);
        const replayed = { ...options, search: undefined, driver: 'runAllAsync' as const };
        const { history } = await play(engine, { ...scenario, schedule }, target, replayed);
        judged(history);
        reachedIn(history, scenario);
      }
    });
  const ms = await sideBySide({ campaign, runAllAsync }, { rounds: 3 });
  printTable([
    {
      'Runs a CPU second': `${RUNS} generated runs`,
      check: Math.round((RUNS / ms.campaign) * 1000),
      runAllAsync: Math.round((RUNS / ms.runAllAsync) * 1000),
      Ratio: against(ms.runAllAsync / ms.campaign, { atLeast: 2 }),
    },
  ]);
}

const PARTS: [string, RegExp][] = [
  ['generator', /dist\/scenario\/|fast-check|pure-rand/],
  ['core', /dist\/(core|targets)\/|rxjs/],
  ['world', /dist\/world\//],
  ['scheduler', /dist\/sim\/|fake-timers/],
  ['fingerprint', /history\/fingerprint/],
  ['invariants', /dist\/(invariants|history)\//],
  ['campaign', /dist\/campaign\//],
];

/** A sample inside Node's own code counts for the part that called it. */
async function whereTheTimeGoes(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  await campaign();
  const { profile } = await session.post('Profiler.stop');
  const callers = new Map<number, string>();
  const samples = new Map<string, number>();
  for (const { id, callFrame, hitCount = 0, children = [] } of profile.nodes) {
    const rest =
      callFrame.functionName === '(garbage collector)' ? 'garbage collection' : "Node's event loop";
    const part = PARTS.find(([, path]) => path.test(callFrame.url))?.[0] ?? callers.get(id) ?? rest;
    for (const child of children) if (part !== rest) callers.set(child, part);
    samples.set(part, (samples.get(part) ?? 0) + hitCount);
  }
  const total = [...samples.values()].reduce((sum, count) => sum + count);
  const rows = [...samples].sort(([, a], [, b]) => b - a);
  printTable(
    rows.map(([part, count]) => ({ 'Part of check': part, Time: `${Math.round((100 * count) / total)}%` })),
  );
}

async function startUp(): Promise<void> {
  const file = join(out, 'small.yaml');
  writeFileSync(file, 'agents: { top: { script: [{ calls: [{ delegate: worker }] }] }, worker: {} }');
  const ms = await sideBySide(
    {
      node: () => execFileSync(process.execPath, ['-e', '']),
      run: () => execFileSync(process.execPath, [cli, 'run', file, '--out', out]),
    },
    { rounds: 11, measure: wallMs },
  );
  printTable([
    {
      'Start-up, wall ms': 'one small scenario',
      'node -e ""': Math.round(ms.node),
      'handback run': Math.round(ms.run),
      Ratio: against(ms.run / ms.node, { atMost: 8 }),
    },
  ]);
}

function twoWorkers(): void {
  const [one = 0, two = 0] = [1, 2].map(
    (workers) =>
      handback(`check --seed ${SEED} --runs ${LONG_RUNS} --workers ${workers}`.split(' '), out).wallMs,
  );
  printTable([
    {
      'Wall seconds': `${LONG_RUNS} generated runs`,
      'One worker': (one / 1000).toFixed(1),
      Two: (two / 1000).toFixed(1),
      Ratio: against(one / two, { atLeast: 1.7 }),
    },
  ]);
}

try {
  await againstRunAllAsync();
  await whereTheTimeGoes();
  await startUp();
  twoWorkers();
} finally {
  rmSync(out, { recursive: true });
}
