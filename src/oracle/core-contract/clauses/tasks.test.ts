import { agents, delegation, testClause } from './spoil.fixture.ts';
import { falseTask, ghostTask } from './tasks.ts';

testClause(
  falseTask,
  'a task with a context',
  { agents: agents([{ calls: [{ delegate: 'worker', context: 'It is urgent.' }] }]) },
  {
    'was given another task': ({ verbatim: { exchanges } }) =>
      Object.assign(exchanges[1], { fresh: [exchanges[0].calls[0].input.task] }),
  },
);

const resumes = [{ start: { fault: 'error' } }, {}].map((how) => ({ calls: [{ resume: 'a', ...how }] }));

testClause(
  ghostTask,
  'a resume after one that failed to start',
  { agents: agents([delegation, ...resumes]) },
  {
    'never started': ({ modelCalls, verbatim }) =>
      verbatim.exchanges[modelCalls.findLast(({ leg }) => leg !== null).id].fresh.push('[hb:t1]'),
  },
);
