import { expect, test } from 'vitest';
import { z } from 'zod';
import { sealNetwork } from '../world/sandbox/network.ts';
import { loop, specOf } from './loop.fixture.ts';
import { judgedClean, played, twoAtOnce } from './play.fixture.ts';
import { promptTarget } from './prompt/preset.ts';

sealNetwork();

const receipts = {
  'a sentence': (ids) => `Started ${ids.length} jobs: ${ids.join(', ')}.`,
  'a sentence with no count': (ids) => `Running in the background as ${ids.join(' and ')}`,
  'numbered lines': (ids) => ids.map((id, at) => `Task ${at + 1}: started as ${id}`).join('\n'),
  'a line each': (ids) => ids.map((id) => `Started ${id}.`).join('\n'),
  'lines with the tasks': (ids, tasks) => ids.map((id, at) => `- "${tasks[at]}" runs as ${id}`).join('\n'),
  'a list of ids': (ids) => ({ status: 'started', ids }),
  'a list beside a count': (ids) => ({ started: ids.length, jobs: ids }),
  "a list beside the call's own id": (ids) => ({ batch_id: 'b7', jobs: ids }),
  'a list of objects': (ids) => ({ batchId: 'b7', jobs: ids.map((id) => ({ id, status: 'running' })) }),
  'a table by id': (ids) => Object.fromEntries(ids.map((id) => [id, 'running'])),
  'a table by number': (ids) => Object.fromEntries(ids.map((id, at) => [`task_${at}`, id])),
  'a table by task': (ids, tasks) => Object.fromEntries(ids.map((id, at) => [tasks[at], id])),
};

/** `spawn_agents` starts a job for each of `groupsOf` its tasks. */
function spawning(receipt, groupsOf = (tasks) => tasks.map((task) => [task])) {
  function start() {
    const jobs = new Map();
    async function spawn({ tasks }, signal) {
      const outcomeOf = (task) =>
        loop(task, [], signal).then(
          (result) => ({ status: 'completed', result }),
          () => ({ status: 'failed' }),
        );
      const ids = groupsOf(tasks).map((group) => {
        jobs.set(`job-${jobs.size + 1}`, Promise.all(group.map(outcomeOf)));
        return `job-${jobs.size}`;
      });
      return receipt(ids, tasks);
    }
    const tools = [
      { ...specOf('spawn_agents', { tasks: z.array(z.string()) }), run: spawn },
      { ...specOf('wait_agent', { id: z.string() }), run: async ({ id }) => jobs.get(id) ?? 'No such job.' },
    ];
    return { prompt: (text, signal) => loop(text, tools, signal) };
  }
  return promptTarget({ start, subAgents: 'spawn_agents' });
}

const oneFails = { agents: { ...twoAtOnce.agents, quick: { script: [{ takes: '5s', fault: 'empty' }] } } };

test.each(Object.entries(receipts))('each task gets its own id from %s', async (_, receipt) => {
  const { history, ...verdict } = await played(spawning(receipt), twoAtOnce);
  expect(verdict).toMatchObject(judgedClean);
  expect(history.calls.slice(0, 2)).toMatchObject([
    { batch: 2, ids: { childId: 'job-1' } },
    { batch: 2, ids: { childId: 'job-2' } },
  ]);
  expect(await played(spawning(receipt), oneFails)).toMatchObject(judgedClean);
  const crossed = spawning((ids, tasks) => receipt(ids.toReversed(), tasks));
  expect((await played(crossed, twoAtOnce)).failed).toContain('correlation');
});

test('a list that gets one id for all its tasks is given one at a time, and the run says so', async () => {
  const target = spawning(
    ([id]) => ({ batch_id: id }),
    (tasks) => [tasks],
  );
  for (const scenario of [twoAtOnce, oneFails])
    expect(await played(target, scenario)).toMatchObject({
      ...judgedClean,
      history: { missed: ['a call with several tasks'] },
    });
});

test('a receipt that has only the id of the first task fails', async () => {
  const target = spawning(([id]) => ({ id }));
  expect((await played(target, twoAtOnce)).failed).toContain('correlation');
});
