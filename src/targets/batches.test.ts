import { expect, test } from 'vitest';
import { z } from 'zod';
import { sealNetwork } from '../world/sandbox/network.ts';
import { loop, specOf } from './loop.fixture.ts';
import { judgedClean, played, twoAtOnce } from './play.fixture.ts';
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

/** `fan_out` runs a child for each task in a list. `bug` plants a fault. */
function batching({ bug = '', layout = layouts['a list'], most = 10, ...options } = {}) {
  async function run({ context, tasks }, signal) {
    if (tasks.length > (options.promises?.maxRoundChildren ?? most)) throw new Error('Too many tasks.');
    const finished = [];
    const inOrder = await Promise.all(
      tasks.map(async (task) => {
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

test('a result that cannot be parted gets one task at a time, and the run says so', async () => {
  const layout = (reports) => reports.map(({ text }) => text).join(' ');
  expect(await sizesIn(batching({ layout }), twoAtOnce)).toEqual([1, 1]);
  expect((await played(batching({ layout }), twoAtOnce)).history.missed).toEqual([
    'a call with several tasks',
  ]);
});

test('a list that all goes to one child is no batch', async () => {
  const run = ({ questions }, signal) => loop(questions.join('\n'), [], signal);
  const tools = [{ ...specOf('ask', { questions: z.array(z.string()) }), run }];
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
