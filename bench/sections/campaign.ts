import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from 'handback';
import { casesOf } from '../../dist/campaign/cases.js';
import { reachedIn } from '../../dist/campaign/reached.js';
import { judged } from '../../dist/campaign/trial.js';
import { type Engine, type Plan, withEngine } from '../../dist/sim/engine.js';
import { coreTarget } from '../../dist/targets/core.js';
import { play } from '../../dist/world/play.js';
import { cli, handback, wallMs } from '../support/command.ts';
import { sharesOf } from '../support/profile.ts';
import { against, percent, printTable } from '../support/table.ts';
import { sideBySide } from '../support/timing.ts';

/** Enough for the compiler to have settled after the round that warms up. */
const RUNS = 10_000;
const LONG_RUNS = 200_000;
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
  const caseOf = casesOf(SEED, target, []);
  async function runAllAsync(engine: Engine, run: number): Promise<void> {
    const { scenario, options } = caseOf(run);
    const replayed = { ...options, search: undefined, driver: 'runAllAsync' as const };
    const { history } = await play(engine, { ...scenario, schedule: plans[run] }, target, replayed);
    judged(history);
    reachedIn(history, scenario);
  }
  const ms = await sideBySide({
    campaign,
    installedOnce: () =>
      withEngine(async (engine) => {
        for (const run of plans.keys()) await runAllAsync(engine, run);
      }),
    async installedEachRun() {
      for (const run of plans.keys()) await withEngine((engine) => runAllAsync(engine, run));
    },
  });
  const row = (installed: string, peerMs: number) => ({
    'Runs a CPU second': `fake-timers and the seeded globals installed ${installed}`,
    check: Math.round((RUNS / ms.campaign) * 1000),
    runAllAsync: Math.round((RUNS / peerMs) * 1000),
    Ratio: against(peerMs / ms.campaign, { atLeast: 2 }),
  });
  printTable([row('once', ms.installedOnce), row('for each run', ms.installedEachRun)]);
}

const PARTS: [string, RegExp][] = [
  ['generator', /dist\/scenario\/|fast-check|pure-rand/],
  ['core', /dist\/(core\/(?!group-by)|targets\/)|rxjs/],
  ['world', /dist\/world\//],
  ['scheduler', /dist\/sim\/|fake-timers/],
  ['fingerprint', /history\/fingerprint/],
  ['invariants', /dist\/(invariants|history)\//],
  ['campaign', /dist\/campaign\//],
];

async function whereTheTimeGoes(): Promise<void> {
  const shares = await sharesOf(campaign, PARTS);
  printTable([...shares].map(([part, share]) => ({ 'Part of check': part, Time: percent(share) })));
}

async function startUp(): Promise<void> {
  const file = join(out, 'small.yaml');
  writeFileSync(file, 'agents: { top: { script: [{ calls: [{ delegate: worker }] }] }, worker: {} }');
  // Extra certificates slow every start, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const ms = await sideBySide(
    {
      node: () => execFileSync(process.execPath, ['-e', ''], { env }),
      run: () => execFileSync(process.execPath, [cli, 'run', file, '--out', out], { env }),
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
      handback([...`check --seed ${SEED} --runs ${LONG_RUNS} --workers ${workers}`.split(' '), '--out', out])
        .wallMs,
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
