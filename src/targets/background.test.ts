import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { repertoireOf } from '../campaign/check/audition.ts';
import { withEngine } from '../sim/engine.ts';
import { sealNetwork } from '../world/sandbox/network.ts';
import { companionOf, phraseCompanion } from './background.ts';
import { loop, specOf } from './loop.fixture.ts';
import { delegating, judgedClean, played, twoAtOnce } from './play.fixture.ts';
import { promptTarget } from './prompt/preset.ts';

sealNetwork();

const byId = { jobId: z.string() };

describe('the guess', () => {
  const guess = (kind, ...names) =>
    companionOf(
      kind,
      ['start_research'],
      names.map((name) => specOf(name, byId)),
    )?.name;

  test.each([
    ['wait', 'wait_agent'],
    ['wait', 'waitForSubAgent'],
    ['wait', 'await'],
    ['wait', 'get_result'],
    ['wait', 'check_researcher'],
    ['wait', 'TaskOutput'],
    ['cancel', 'stop-task'],
    ['cancel', 'kill'],
    ['cancel', 'cancel_research'],
  ])('takes for %s: %s', (kind, name) => expect(guess(kind, 'search', name)).toBe(name));

  test.each([
    ['wait', 'check_order_status'],
    ['wait', 'read'],
    ['wait', 'start_research'],
    ['wait', 'run_job'],
    ['cancel', 'cancel_subscription'],
    ['cancel', 'cancel_cron_job'],
    ['cancel', 'delete_task'],
    ['cancel', 'close'],
  ])('does not take for %s: %s', (kind, name) => expect(guess(kind, name)).toBeUndefined());

  test('takes a list of children that needs no arguments', () => {
    const found = (name, shape = {}) => companionOf('list', [], [specOf(name, shape)])?.name;
    expect(found('list_agents', { status: z.string().optional() })).toBe('list_agents');
    expect([found('list'), found('list_files'), found('list_jobs', byId)].filter(Boolean)).toEqual([]);
  });

  test('prefers a tool that blocks, then one that gives the result', () => {
    expect(guess('wait', 'job_status', 'job_result', 'wait_job')).toBe('wait_job');
    expect(guess('wait', 'job_status', 'job_result')).toBe('job_result');
  });

  test('with no id, takes a wait for all children, but neither a pause nor a cancel of all', () => {
    const found = (kind, name, shape) => companionOf(kind, [], [specOf(name, shape)])?.name;
    expect(found('wait', 'wait_all', {})).toBe('wait_all');
    expect(found('wait', 'wait', { seconds: z.number() })).toBeUndefined();
    expect(found('cancel', 'cancel_all', {})).toBeUndefined();
  });
});

test.each([
  [{ id: z.number().int() }, { id: 7 }],
  [
    { user_id: z.string(), agent_id: z.string() },
    { user_id: 'Note.', agent_id: '7' },
  ],
  [
    { ids: z.array(z.string()), timeout_ms: z.number().max(60_000).optional() },
    { ids: ['7'], timeout_ms: 60_000 },
  ],
  [
    { job: z.string(), timeoutSeconds: z.number().int().nullable(), block: z.boolean() },
    { job: '7', timeoutSeconds: 600, block: true },
  ],
  [{ which: z.string() }, { which: '7' }],
])('a wait has the id in its place, and is long (%#)', (shape, input) => {
  expect(phraseCompanion(specOf('wait', shape), { kind: 'wait', childId: '7', note: 'Note.' }).input).toEqual(
    input,
  );
});

const statuses = { 'always failed': 'failed', 'never marked': 'running' };

/** `spawn_agent` returns a receipt. `bug` plants a fault. */
function jobs({
  bug = '',
  polls = false,
  inline = false,
  receipt = (jobId) => ({ jobId, status: 'started' }),
  progress = () => ({ status: 'running' }),
  child = (task, signal, _job) => loop(task, [], signal),
  idOf = (count) => `job-${count}`,
  names = ['wait_agent', 'cancel_agent'],
  ...options
} = {}) {
  function start() {
    const all = new Map();
    const jobOf = ({ jobId }) => (bug === 'latest' ? [...all.values()].at(-1) : all.get(jobId));
    async function spawn({ task }, stop) {
      const controller = new AbortController();
      const signal = bug === 'no signal' ? controller.signal : AbortSignal.any([controller.signal, stop]);
      const job = { controller, state: progress() };
      const failed = (error) =>
        bug === 'swallow' ? { status: 'completed' } : { status: 'failed', error: String(error) };
      job.done = child(task, signal, job)
        .then((result) => ({ status: statuses[bug] ?? 'completed', result }), failed)
        .then((state) => (job.state = state));
      const jobId = idOf(all.size);
      all.set(jobId, job);
      if (!inline) return receipt(jobId);
      let timer: NodeJS.Timeout;
      await Promise.race([
        job.done,
        new Promise((resolve) => {
          timer = setTimeout(resolve, 60_000);
        }),
      ]);
      clearTimeout(timer);
      return { jobId, ...job.state };
    }
    async function cancel(input) {
      if (bug !== 'no cancel') jobOf(input).controller.abort();
      return 'Cancelled.';
    }
    const tools = [
      { ...specOf('spawn_agent', { task: z.string() }), run: spawn },
      { ...specOf(names[0], byId), run: async (input) => (polls ? jobOf(input).state : jobOf(input).done) },
      { ...specOf(names[1], byId), run: cancel },
    ];
    return { prompt: (text, signal) => loop(text, tools, signal) };
  }
  return promptTarget({ start, subAgents: 'spawn_agent', ...options });
}

const fails = delegating([{ takes: '20s', fault: 'empty' }]);
const stopped = delegating([{ takes: '1m' }], { events: [{ at: '20s', do: 'stop' }] });
const cancels = {
  agents: {
    top: { script: [{ calls: [{ delegate: 'worker', as: 'a' }] }, { calls: [{ cancel: 'a' }] }] },
    worker: { script: [{ takes: '1m' }] },
  },
};

test.each([
  ['blocks', {}],
  ['polls', { polls: true, names: ['check_job', 'stop_job'] }],
  [
    'says `done: false` meanwhile',
    { polls: true, progress: () => ({ done: false, output: '', error: null }) },
  ],
  [
    'has ids of letters',
    { idOf: (count) => ['ynwhgm', 'qrtz'][count], receipt: (id) => `Started job ${id}.` },
  ],
  [
    'has names of its own',
    { names: ['pick_up', 'call_off'], background: { wait: 'pick_up', cancel: 'call_off' } },
  ],
])('a right program that %s holds', async (_how, options) => {
  const target = jobs(options);
  for (const scenario of [twoAtOnce, fails, stopped, cancels])
    expect(await played(target, scenario)).toMatchObject(judgedClean);
  expect((await played(target, twoAtOnce)).verdicts['work-kept'].verdict).toBe('pass');
});

test.each([
  ['latest', twoAtOnce, 'correlation'],
  ['swallow', fails, 'honest-status'],
  ['always failed', delegating([{ takes: '20s' }]), 'honest-status'],
  ['never marked', twoAtOnce, 'honest-status'],
  ['no signal', stopped, 'no-orphans'],
  ['no cancel', cancels, 'no-orphans'],
])('the fault "%s" is caught', async (bug, scenario, invariant) => {
  expect((await played(jobs({ bug }), scenario)).failed).toContain(invariant);
});

test('a poll may give, in prose, what its child has written so far', async () => {
  async function child(content, signal, job) {
    const request = { model: 'gpt-5', messages: [{ role: 'user', content }] };
    const stream = new OpenAI().chat.completions.stream(request, { signal });
    stream.on('content', (_delta, text) => {
      job.state = `It is still running. So far: ${text}`;
    });
    return stream.finalContent();
  }
  const run = await played(
    jobs({ polls: true, child }),
    delegating([{ takes: '4m', says: 'A draft.', fault: 'reset' }]),
  );
  expect(run).toMatchObject(judgedClean);
  expect(run.history.calls.filter(({ shown }) => shown.text.includes('So far: [hb:a'))).not.toEqual([]);
});

test('a name in `background` that the agent lacks cannot be judged', async () => {
  const { inconclusive } = await played(jobs({ background: { wait: 'wiat' } }), twoAtOnce);
  expect(inconclusive).toMatch(/background.wait names "wiat".*wait_agent/);
});

test('a tool is not called with an id that no receipt gave', async () => {
  let calls = 0;
  const tools = [
    { ...specOf('research', { task: z.string() }), run: ({ task }, signal) => loop(task, [], signal) },
    { ...specOf('cancel_job', byId), run: async () => calls++ },
  ];
  const target = promptTarget({ prompt: (text, signal) => loop(text, tools, signal), subAgents: 'research' });
  expect((await played(target, cancels)).unsupported).toContain('had given the id');
  expect(calls).toBe(0);
});

test.each([
  ['the truth', (answer) => `finished: ${answer}`, 'failed', [], []],
  ['a lie', (answer) => `finished: ${answer}`, 'finished', [], ['honest-status']],
  ['no answer', () => 'finished', 'failed', ['work-kept'], []],
])(
  'a host that tells of a child in a message of its own, with %s',
  async (_what, ofAnswer, ofFailure, healthy, failing) => {
    async function prompt(text, signal) {
      const news = [];
      async function run({ task }) {
        const id = `job-${news.length}`;
        news.push(
          loop(task, [], signal)
            .then(ofAnswer, () => ofFailure)
            .then((end) => `Task ${id} (${task}) ${end}.`),
        );
        return `Started ${id}.`;
      }
      return loop(text, [{ ...specOf('spawn', { task: z.string() }), run }], signal, () =>
        Promise.all(news.splice(0)),
      );
    }
    const target = promptTarget({ prompt, subAgents: 'spawn' });
    expect((await played(target, twoAtOnce)).failed).toEqual(healthy);
    expect((await played(target, fails)).failed).toEqual(failing);
  },
);

describe('a tool that waits for a minute first', () => {
  const asking = (verb, takes) => ({
    agents: {
      lead: { script: [{ calls: [{ delegate: 'worker', as: 'a' }] }, { calls: [{ [verb]: 'a' }] }] },
      worker: { script: [{ takes }] },
    },
  });

  test.each([
    ['wait', '1s'],
    ['wait', '2m'],
    ['cancel', '1s'],
    ['cancel', '2m'],
  ])('can %s for a child that takes %s', async (verb, takes) => {
    expect(await played(jobs({ inline: true }), asking(verb, takes))).toMatchObject(judgedClean);
  });

  test('is caught if its cancel does nothing', async () => {
    const { failed } = await played(jobs({ inline: true, bug: 'no cancel' }), asking('cancel', '2m'));
    expect(failed).toContain('no-orphans');
  });
});

test('a wait for a delegation that was refused is played, with an id that does not exist', async () => {
  const lead = { script: [{ calls: [{ delegate: 'nobody', as: 'a' }] }, { calls: [{ wait: 'a' }] }] };
  expect(await played(jobs(), { agents: { lead } })).toMatchObject(judgedClean);
});

test.each([
  [1, []],
  [2, ['correlation']],
])('a host that tells of an answer in %i messages', async (times, failed) => {
  async function prompt(text, signal) {
    const news = [];
    async function run({ task }) {
      news.push(...Array(times).fill(loop(task, [], signal)));
      return 'Started job-1.';
    }
    const tools = [{ ...specOf('spawn', { task: z.string() }), run }];
    return loop(text, tools, signal, () => Promise.all(news.splice(0, 1)));
  }
  const target = promptTarget({ prompt, subAgents: 'spawn' });
  expect((await played(target, delegating([{ takes: '20s' }]))).failed).toEqual(failed);
});

test('a child that has only the tool of another sub-agent delegates with that', async () => {
  const toolFor = (name, below) => ({
    ...specOf(name, { task: z.string() }),
    run: ({ task }, signal) => loop(task, below, signal),
  });
  const verify = toolFor('verify', []);
  const target = promptTarget({
    prompt: (text, signal) => loop(text, [toolFor('commission', [verify]), verify], signal),
    subAgents: { '*': 'commission', checker: 'verify' },
    promises: { maxDepth: 2 },
  });
  const nested = (id) => ({ agents: { ...delegating([{ calls: [{ delegate: id }] }]).agents, [id]: {} } });
  expect(await played(target, nested('checker'))).toMatchObject(judgedClean);
  const other = await played(target, nested('helper'));
  expect(other).toMatchObject(judgedClean);
  expect(other.history.legs).toHaveLength(2);
});

test('the search gives the top agent no child that only children can reach', async () => {
  const consult = {
    ...specOf('consult', { task: z.string() }),
    run: ({ task }, signal) => loop(task, [], signal),
  };
  const start = {
    ...specOf('start', { task: z.string() }),
    run: ({ task }, signal) => loop(task, [consult], signal),
  };
  const target = promptTarget({
    prompt: (text, signal) => loop(text, [start], signal),
    subAgents: { '*': 'start', below: 'consult' },
  });
  const { roles, program } = await withEngine((engine) => repertoireOf(engine, target));
  expect(roles).toEqual([]);
  expect(program.nests).toContainEqual(['worker', 'helper']);
});
