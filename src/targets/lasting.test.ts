import { expect, test } from 'vitest';
import { z } from 'zod';
import { designs } from '../history/history.ts';
import { sealNetwork } from '../world/sandbox/network.ts';
import { loop, specOf } from './loop.fixture.ts';
import { delegating, judgedClean, played } from './play.fixture.ts';
import { promptTarget } from './prompt/preset.ts';

sealNetwork();

const wordings = {
  rows: (rows) => rows.map((row) => `A background job has ended: ${JSON.stringify(row)}`).join('\n'),
  json: (rows) =>
    JSON.stringify(
      rows.map(({ id, answer = null }) => ({ id, answer, error: answer ? null : 'No answer.' })),
    ),
  'ids alone': (rows) => `Jobs that have ended: ${rows.map(({ id }) => id).join(', ')}.`,
  'no answers': (rows) => rows.map(({ id, status }) => `${id} has ${status}. Check it.`).join('\n'),
};

/** Its jobs outlive their round, and the next prompt tells how they ended. `bug` plants a fault. */
function lasting(bug = '', { tell = wordings.rows, ...options } = {}) {
  function start() {
    const all = [];
    const rowOf = ({ id, state }) => ({ id, ...state });
    async function spawn({ task }) {
      const job = {
        id: `job-${all.length}`,
        state: { status: 'running' },
        controller: new AbortController(),
      };
      all.push(job);
      loop(task, [], job.controller.signal)
        .then(
          (answer) => ({ status: 'completed', answer }),
          () => ({ status: 'failed' }),
        )
        .then((state) => (job.state = state));
      return rowOf(job);
    }
    const statusOf = ({ state }) =>
      bug === 'rosy list' && state.status === 'failed' ? 'completed' : state.status;
    const tools = [
      { ...specOf('spawn_job', { task: z.string() }), run: spawn },
      {
        ...specOf('check_job', { id: z.string() }),
        run: async ({ id }) => rowOf(all.find((job) => job.id === id)),
      },
      {
        ...specOf('list_jobs', {}),
        run: async () => all.map((job) => ({ id: job.id, status: statusOf(job) })),
      },
    ];
    const stop = () => {
      for (const { controller } of all) controller.abort();
    };
    async function prompt(text, signal) {
      const hidden = { mute: ['completed', 'failed'], 'hides failures': ['failed'] }[bug] ?? [];
      const news = all.filter(
        ({ state, isTold }) => !isTold && ![...hidden, 'running'].includes(state.status),
      );
      const lines = news.length > 0 ? [tell(news.map(rowOf))] : [];
      const markTold = () => {
        for (const job of news) job.isTold = true;
      };
      if (bug === 'told too soon') markTold();
      const answer = await loop([...lines, text].join('\n'), tools, signal);
      markTold();
      if (bug === 'ends with the round') stop();
      return answer;
    }
    return { prompt, stop };
  }
  return promptTarget({ start, subAgents: 'spawn_job', ...options });
}

const strict = { strict: designs };
const promptsAt = (...times) => times.map((at) => ({ at, do: 'prompt' }));
/** The script's own waits, which are never reached, keep the model from polling. */
const leaving = (later, events) => ({
  agents: {
    top: {
      script: [
        { calls: ['good', 'bad'].map((id) => ({ delegate: id, as: id })) },
        {},
        ...later,
        { calls: [{ wait: 'good' }, { wait: 'bad' }] },
      ],
    },
    good: { script: [{ takes: '1m' }] },
    bad: { script: [{ takes: '1m', fault: 'empty' }] },
  },
  events,
});
const nextRound = leaving([{}], promptsAt('5m'));
const failedRound = leaving([{ fault: 'empty' }], promptsAt('5m', '10m'));
const listing = leaving([{ calls: [{ list: true }] }, {}], promptsAt('5m'));

test.each([nextRound, failedRound, listing])('a right program needs no exemption (%#)', async (scenario) => {
  expect(await played(lasting('', strict), scenario)).toMatchObject(judgedClean);
});

test.each(Object.entries(wordings))('a host may tell of ends with %s', async (_, tell) => {
  expect(await played(lasting('', { ...strict, tell }), nextRound)).toMatchObject(judgedClean);
});

const kindsOf = async (target, scenario) =>
  Object.values((await played(target, scenario)).verdicts).flatMap(({ kind }) => kind ?? []);

test.each([
  ['hides failures', nextRound, 'untold-outcome'],
  ['told too soon', failedRound, 'untold-outcome'],
  ['rosy list', listing, 'false-list'],
])('the fault "%s" is caught', async (bug, scenario, kind) => {
  expect(await kindsOf(lasting(bug), scenario)).toEqual([kind]);
});

test.each([
  ['mute', 'unannounced', 'untold-outcome'],
  ['ends with the round', 'ended-in-background', 'killed-child'],
])('the design "%s" fails only a target that is strict about it', async (design, exemption, kind) => {
  expect(await kindsOf(lasting(design), nextRound)).toEqual([]);
  expect(await kindsOf(lasting(design, { strict: [exemption] }), nextRound)).toEqual([kind]);
});

test('a name that is no such exemption is refused', () => {
  expect(() => lasting('', { strict: ['grace'] })).toThrow(
    /strict must be a list of these: failed-tool.*"grace"/,
  );
});

test("the model's own polls stay inside a promised bound on a model call", async () => {
  const promises = { requestTimeout: 90_000 };
  const { history } = await played(lasting('', { promises }), delegating([{ takes: '80s' }]));
  const polls = history.modelCalls.filter(({ poll }) => poll);
  expect(polls.map(({ began, ended }) => ended.ms - began.ms)).toEqual([1_000, 60_000, 72_000]);
});

test('a stop between two rounds that the target cannot hear is named', async () => {
  const { start, ...declared } = lasting();
  const deaf = { ...declared, start: async (world) => ({ prompt: (await start(world)).prompt }) };
  const stopped = leaving([], [{ at: '30s', do: 'stop' }]);
  expect((await played(deaf, stopped)).history.missed).toContain('events[0]');
  expect((await played(lasting(), stopped)).history.missed).not.toContain('events[0]');
});
