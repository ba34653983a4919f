import { ROOT_CONTEXT, trace } from '@opentelemetry/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { otelListener } from '../src/adapters/otel/index.ts';
import { createCore } from '../src/core/index.ts';
import { importText } from '../src/scenario/trace/imported.fixture.ts';
import { recordingTracer } from '../src/scenario/trace/sdk.fixture.ts';
import { withEngine } from '../src/sim/engine.ts';
import { coreTarget, reportTo } from '../src/targets/core.ts';
import { play } from '../src/world/play.ts';

/** Puts all the rounds in one trace, under a span of the host's that is not exported. */
const parent = () =>
  trace.setSpanContext(ROOT_CONTEXT, { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), traceFlags: 1 });

function tracedCore(tracer) {
  return {
    ...coreTarget(),
    async start(world) {
      const { limits, model, store, launcher } = world;
      const tools = Object.fromEntries(world.tools.map((name) => [name, { run: world.runTool }]));
      const agents = Object.fromEntries(world.agents.map(({ id, ...agent }) => [id, { ...agent, tools }]));
      const listeners = [otelListener({ tracer, parent }), reportTo(world)];
      const onEvent = (...heard) => listeners.map((listen) => listen(...heard));
      const core = createCore({ top: world.agents[0].id, agents, model, limits, store, launcher, onEvent });
      const { prompt, stop, close } = await core.open();
      return { prompt: (text, signal) => prompt(text, { signal }), stop, dispose: close };
    },
  };
}

/** Each call with its times and result, and each round. An imported agent's id may have a number added. */
function outline({ calls, rounds, modelCalls }) {
  const line = ({ kind, subject, issued, results: [result] }) => {
    const name = kind === 'tool' || kind === 'delegate' ? subject.replace(/-\d+$/, '') : '';
    return `${issued.ms}-${result?.at.ms} ${kind} ${name} ${result?.claim.status} ${result?.claim.reason ?? ''}`;
  };
  return {
    calls: calls.map(line).sort(),
    rounds: rounds.map(({ began, ended, outcome }) => `${began.ms}-${ended?.ms} ${outcome}`),
    modelCalls: modelCalls.length,
  };
}

const ms = (most) => fc.noBias(fc.integer({ min: 100, max: most }));
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const sometimes = (...values) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));

const toolCall = fc.record({
  tool: fc.constantFrom('search', 'read'),
  takes: ms(60_000),
  fault: sometimes('error', 'hang'),
});
const start = maybe(fc.record({ takes: ms(90_000), fault: sometimes('error', 'refuse', 'silent', 'hang') }));
const delegation = (...agents) =>
  fc.record({ delegate: fc.constantFrom(...agents), maxModelCalls: sometimes(1, 2, -1), start });
const turn = (call) =>
  fc.record({
    takes: ms(200_000),
    repeat: sometimes(2, 3),
    calls: fc.array(call, { minLength: 1, maxLength: 3 }),
  });
const answer = fc.record({ takes: ms(200_000), fault: sometimes('error', 'cut', 'empty', 'hang', 'hang') });
const script = (call) =>
  fc.tuple(fc.array(turn(call), { maxLength: 2 }), answer).map(([turns, last]) => [...turns, last]);
const followUp = fc.constantFrom(
  { resume: 'a' },
  { wait: 'a' },
  { send: 'a' },
  { cancel: 'a' },
  { list: true },
);

const scenarios = fc
  .record({
    limits: fc.record({
      maxWait: maybe(ms(400_000)),
      timeout: maybe(ms(900_000)),
      maxDepth: sometimes(1),
      roundCap: sometimes(900_007),
    }),
    takes: ms(200_000),
    first: delegation('lead', 'worker'),
    top: script(fc.oneof(toolCall, delegation('lead', 'worker', 'Nobody'), followUp)),
    lead: script(fc.oneof(toolCall, delegation('worker'))),
    worker: script(toolCall),
    events: fc.array(fc.record({ at: ms(2_000_000), do: fc.constant('prompt') }), { maxLength: 1 }),
  })
  .map(({ limits, takes, first, top, lead, worker, events }) => ({
    name: 'original',
    limits,
    agents: [
      { id: 'top', script: [{ takes, calls: [{ ...first, as: 'a' }] }, ...top] },
      { id: 'lead', script: lead },
      { id: 'worker', script: worker },
    ],
    events,
  }));

test('a scenario, traced and imported, makes the same calls at the same times with the same results', async () => {
  const statuses = new Set();
  await withEngine(async (engine) => {
    const property = fc.asyncProperty(scenarios, async (scenario) => {
      const { tracer, otlp } = recordingTracer();
      const { history: original } = await play(engine, scenario, tracedCore(tracer), { seed: 1 });
      const imported = importText(otlp());
      const { history: replayed } = await play(engine, imported.scenario, coreTarget(), { seed: 1 });
      expect(outline(replayed), imported.text).toEqual(outline(original));
      for (const { results } of original.calls) statuses.add(results[0]?.claim.status);
    });
    await fc.assert(property, { seed: 1, numRuns: 300, unbiased: true });
  });
  const endings = ['completed', 'budget_exhausted', 'handed_over', 'timed_out', 'stalled', 'failed'];
  expect([...statuses]).toEqual(
    expect.arrayContaining([...endings, 'not_started', 'start_failed', 'start_unconfirmed']),
  );
});
