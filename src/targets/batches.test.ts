import { expect, test } from 'vitest';
import { z } from 'zod';
import { sealNetwork } from '../world/sandbox/network.ts';
import { loop, specOf } from './loop.fixture.ts';
import { delegating, judgedClean, played, twoAtOnce } from './play.fixture.ts';
import { promptTarget } from './prompt/preset.ts';

sealNetwork();

const layouts = {
  'a list': (reports) => reports.map(({ task: _, ...report }) => report),
  'a list in an object': (reports) => ({ count: reports.length, reports }),
  'a list beside that of the tasks': (reports) => ({
    tasks: reports.map(({ task }) => task),
    reports: layouts['a list'](reports),
  }),
  'a table by task': (reports) => Object.fromEntries(reports.map(({ task, ...report }) => [task, report])),
  'a table by number': (reports) =>
    Object.fromEntries(layouts['a list'](reports).map((report, at) => [`task_${at}`, report])),
  'a list beside that of the errors': (reports) => ({
    results: reports.map(({ text }) => (text.includes('[hb:') ? text : null)),
    errors: reports.filter(({ status }) => status === 'failed'),
  }),
  tags: (reports) =>
    `<all>${reports.map(({ status, text }) => `<one status="${status}">${text}</one>`).join('')}</all>`,
  'numbered lines under a count': (reports) =>
    `${reports.length} ran, ${reports.filter(({ status }) => status === 'failed').length} failed.\n${layouts['numbered lines'](reports)}`,
  'numbered lines': (reports) =>
    reports.map(({ status, text }, at) => `Task ${at + 1} ${status}:\n${text}`).join('\n'),
  headings: (reports) =>
    reports.map(({ task, status, text }) => `## ${task}\n\n${status}\n\n${text}`).join('\n\n'),
};

/** `fan_out` runs a child for each task in a list. `bug` and `pick` plant faults. */
function batching({
  bug = '',
  layout = layouts['a list'],
  most = 10,
  pick = (tasks) => tasks,
  ...options
} = {}) {
  async function run({ context, tasks }, signal) {
    if (tasks.length > (options.promises?.maxRoundChildren ?? most)) throw new Error('Too many tasks.');
    const finished = [];
    const inOrder = await Promise.all(
      pick(tasks).map(async (task) => {
        const report = await loop(`${task}\n${context}`, [], signal).then(
          (text) => ({ status: 'completed', text }),
          () =>
            bug === 'swallows' && tasks.length > 1
              ? { status: 'completed', text: '' }
              : { status: 'failed', text: 'No answer.' },
        );
        finished.push(report);
        return report;
      }),
    );
    return layout(
      (bug === 'by arrival' ? finished : inOrder).map((report, at) => ({ task: tasks[at], ...report })),
    );
  }
  const tools = [
    { ...specOf('fan_out', { context: z.string(), tasks: z.array(z.string()).max(most) }), run },
  ];
  return promptTarget({
    prompt: (text, signal) => loop(text, tools, signal),
    subAgents: 'fan_out',
    ...options,
  });
}

const oneFails = { agents: { ...twoAtOnce.agents, quick: { script: [{ fault: 'empty' }] } } };
const five = { agents: { top: { script: [{ calls: [{ delegate: 'worker', count: 5 }] }] }, worker: {} } };
const sizesIn = async (target, scenario) =>
  (await played(target, scenario)).history.calls.map(({ batch }) => batch);

test.each(Object.entries(layouts))('a result that is %s is judged task by task', async (_, layout) => {
  expect(await sizesIn(batching({ layout }), twoAtOnce)).toEqual([2, 2]);
  for (const scenario of [twoAtOnce, oneFails, five])
    expect(await played(batching({ layout }), scenario)).toMatchObject(judgedClean);
  expect((await played(batching({ layout, bug: 'by arrival' }), twoAtOnce)).failed).toContain('correlation');
  expect((await played(batching({ layout, bug: 'swallows' }), oneFails)).failed).toContain('honest-status');
});

test('a call has no more tasks than its schema allows', async () => {
  expect(await sizesIn(batching({ most: 3 }), five)).toEqual([3, 3, 3, 2, 2]);
});

test('a list that would pass a promised limit may be refused whole', async () => {
  expect(await played(batching({ promises: { maxRoundChildren: 4 } }), five)).toMatchObject(judgedClean);
});

const failures = (reports) => reports.filter(({ status }) => status === 'failed');
const answered = (reports) => reports.filter(({ status }) => status !== 'failed');
const long = { agents: { ...five.agents, worker: { script: [{ size: 3000 }] } } };

test.each(
  Object.entries({
    'joined by spaces': (reports) =>
      reports
        .map(({ text }) => (text.length > 2000 ? `${text.slice(0, 1950)}\n[truncated]` : text))
        .join(' '),
    'with a note on those left out': (reports) => ({
      reports: layouts['a list'](answered(reports)),
      note: failures(reports).length > 0 ? 'A task failed.' : undefined,
    }),
    'with a count of those left out': (reports) =>
      `${answered(reports).length} of ${reports.length} succeeded.\n\n${answered(reports)
        .map(({ text }) => text)
        .join('\n\n')}`,
    'over a footer': (reports) =>
      `${layouts['numbered lines'](reports)}\n${failures(reports).length > 0 ? 'A task failed.' : ''}`,
  }),
)('a sound result %s passes, and one that loses a task does not', async (_, layout) => {
  const promises = { maxResultChars: 3000 };
  const lastAnswers = { agents: { ...twoAtOnce.agents, slow: oneFails.agents.quick } };
  for (const scenario of [twoAtOnce, oneFails, lastAnswers, long])
    expect(await played(batching({ layout, promises }), scenario)).toMatchObject(judgedClean);
  const losing = batching({ layout: (reports) => layout(reports.slice(0, 1)) });
  expect((await played(losing, twoAtOnce)).failed).toContain('work-kept');
});

test.each([
  [
    'runs all but the last task',
    { pick: (tasks) => (tasks[1] ? tasks.slice(0, -1) : tasks) },
    twoAtOnce,
    'no-false-kill',
  ],
  ['runs only the last task', { pick: (tasks) => tasks.slice(-1) }, twoAtOnce, 'no-false-kill'],
  ['runs nothing of a longer list', { pick: (tasks) => (tasks[1] ? [] : tasks) }, twoAtOnce, 'no-false-kill'],
  [
    'gives each child the first task',
    { pick: (tasks) => tasks.map(() => tasks[0]) },
    twoAtOnce,
    'single-executor',
  ],
  [
    'gives each child all tasks',
    { pick: (tasks) => tasks.map(() => tasks.join()) },
    twoAtOnce,
    'single-executor',
  ],
  [
    'leaves out what failed',
    { layout: (reports) => (reports[1] ? answered(reports) : reports) },
    oneFails,
    'honest-status',
  ],
  [
    'cuts the whole result',
    { layout: (reports) => JSON.stringify(reports).slice(0, 4000) },
    long,
    'work-kept',
  ],
  [
    'calls every task failed when one is',
    {
      layout: (reports) =>
        reports.map((report) => ({ ...report, status: (failures(reports)[0] ?? report).status })),
    },
    oneFails,
    'honest-status',
  ],
  [
    'flags every answer as a failure',
    { layout: (reports) => reports.map(({ text }) => ({ ok: false, text })) },
    twoAtOnce,
    'honest-status',
  ],
  [
    'labels every answer as an error',
    { layout: (reports) => reports.map(({ text }, at) => `Task ${at + 1} failed: ${text}`).join('\n') },
    delegating([]),
    'honest-status',
  ],
])('a tool that %s fails', async (_, options, scenario, invariant) => {
  expect((await played(batching(options), scenario)).failed).toContain(invariant);
});

test.each([
  (reports) =>
    layouts['a list'](reports)
      .map((report, index) => ({ index, ...report }))
      .reverse(),
  (reports) =>
    reports
      .map(({ text }, at) => `- researcher #${at + 1}: ${text}`)
      .reverse()
      .join('\n'),
])('parts that give the numbers of their tasks may come in any order (%#)', async (layout) => {
  expect(await played(batching({ layout }), twoAtOnce)).toMatchObject(judgedClean);
  expect((await played(batching({ layout, bug: 'by arrival' }), twoAtOnce)).failed).toContain('correlation');
});

test.each([
  ['paragraphs', (texts) => `Here are the ${texts.length} reports.\n\n${texts.join('\n\n')}`],
  ['bullets', (texts) => `Reports:\n${texts.map((text) => `- [worker] ${text}`).join('\n')}\nThat is all.`],
  ['one line', (texts) => texts.join(' ')],
])('answers in %s, which nothing tells apart, must be in order', async (_, join) => {
  const layout = (reports) => join(reports.map(({ text }) => text));
  expect(await played(batching({ layout }), twoAtOnce)).toMatchObject(judgedClean);
  expect((await played(batching({ layout, bug: 'by arrival' }), twoAtOnce)).failed).toContain('correlation');
});

test('answers with labels that Handback cannot read may come in any order', async () => {
  const labelled = ({ text }, at) => `(${'ab'[at]}) ${text}`;
  const layout = (reports) => `Reports:\n${reports.map(labelled).reverse().join('\n')}`;
  expect(await played(batching({ layout }), twoAtOnce)).toMatchObject(judgedClean);
});

test('with a claim, each call has one task, and the run says so', async () => {
  const { history } = await played(batching({ claim: () => undefined }), twoAtOnce);
  expect(history.missed).toEqual(['a call with several tasks']);
});

test.each([
  ['all goes to one child', {}, ({ questions }) => questions.join('\n')],
  [
    'goes to one child beside its task',
    { task: z.string() },
    ({ task, questions }) => `${task} ${questions}`,
  ],
  ['the child is not given', { task: z.string() }, ({ task }) => task],
])('a list that %s is no batch', async (_, others, promptOf) => {
  const run = (input, signal) => loop(promptOf(input), [], signal);
  const tools = [{ ...specOf('ask', { ...others, questions: z.array(z.string()) }), run }];
  const target = promptTarget({ prompt: (text, signal) => loop(text, tools, signal), subAgents: 'ask' });
  expect(await played(target, twoAtOnce)).toMatchObject(judgedClean);
  expect((await played(target, twoAtOnce)).history.missed).toEqual([]);
});

test('an error of the whole call is about each task, however many lines it has', async () => {
  const layout = (reports) =>
    reports.every(({ status }) => status === 'failed')
      ? 'They all failed.\nAsk the user.'
      : layouts.headings(reports);
  const { top, quick } = oneFails.agents;
  expect(await played(batching({ layout }), { agents: { top, quick, slow: quick } })).toMatchObject(
    judgedClean,
  );
});
