import { setMaxListeners } from 'node:events';
import { parseScenario, verdictsOf } from 'handback';
import { loadTarget } from '../../dist/targets/load.js';
import { bare, type Play } from '../../src/targets/bare.fixture.ts';
import { sharesOf } from '../support/profile.ts';
import { against, percent, printTable, times } from '../support/table.ts';
import { sideBySide } from '../support/timing.ts';

const CHILDREN = ['a', 'b', 'c'];
const TOOL_TURNS = 4;
const MODEL_CALLS = 2 + CHILDREN.length * (TOOL_TURNS + 1);
const RUNS = { 'ai-sdk': 200, 'openai-agents': 100, deepagents: 20, mastra: 20 };

/** zod is left out, so that it counts for whoever calls it. */
const PARTS: [string, RegExp][] = [
  ['framework', /node_modules\/(?!@sinonjs|zod)/],
  ['harness', /\/dist\/|fake-timers/],
];

function scenarioOf(streaming: boolean) {
  const child = { script: [{ repeat: TOOL_TURNS, calls: [{ tool: 'work' }] }] };
  const top = { script: [{ calls: CHILDREN.map((delegate) => ({ delegate })) }] };
  const agents = { top, ...Object.fromEntries(CHILDREN.map((id) => [id, child])) };
  // The bare framework has no timeouts, and its children no children.
  const limits = { timeout: null, toolTimeout: null, maxDepth: 1 };
  return parseScenario(JSON.stringify({ host: { streaming }, limits, agents }), 'bench.json');
}

async function onMock(run: (play: Play) => Promise<unknown>, streaming: boolean): Promise<void> {
  let modelCalls = 0;
  const model = (turns: number, callsOf: (turn: number) => { id: string; to: string }[]) => {
    let turn = 0;
    return () => {
      modelCalls++;
      return turn < turns ? { calls: callsOf(turn++) } : { text: 'Here is my answer.' };
    };
  };
  const top = model(1, () => CHILDREN.map((to) => ({ id: to, to })));
  const children = Object.fromEntries(
    CHILDREN.map((id) => [id, model(TOOL_TURNS, (turn) => [{ id: id + turn, to: 'work' }])]),
  );
  // A target is always given a signal.
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  await run({ top, children, streaming, signal });
  if (modelCalls !== MODEL_CALLS) throw new Error(`The mock model was called ${modelCalls} times.`);
}

const rows = [];
for (const [target, runs] of Object.entries(RUNS)) {
  const repeated = (once: () => Promise<void>) => async () => {
    for (let count = 0; count < runs; count++) await once();
  };
  // Loading a target seals the network and switches exporters off, for the bare framework too.
  const loaded = await loadTarget(target);
  const run = await bare[target as keyof typeof bare]();
  for (const streaming of [false, true]) {
    const scenario = scenarioOf(streaming);
    const inHarness = repeated(async () => {
      const { correlation } = await verdictsOf(scenario, { target: loaded });
      if (correlation.verdict !== 'pass')
        throw new Error(`${target}: correlation is ${correlation.verdict}.`);
    });
    const { harness, mock } = await sideBySide({
      mock: repeated(() => onMock(run, streaming)),
      harness: inHarness,
    });
    const own = (await sharesOf(inHarness, PARTS)).get('harness') ?? 0;
    rows.push({
      target,
      streaming: streaming ? 'yes' : 'no',
      'own mock, ms a run': (mock / runs).toFixed(1),
      'target, ms a run': (harness / runs).toFixed(1),
      ratio: against(harness / mock, { atMost: 1.5 }),
      "Handback's share": percent(own),
      'ratio without it': times((harness * (1 - own)) / mock),
    });
  }
}
console.log(
  `CPU time for ${MODEL_CALLS} model calls. The target adds the real client, the provider, the world and the invariants.\n`,
);
printTable(rows);
