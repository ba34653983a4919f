import { agents, testClause } from './spoil.fixture.ts';
import { falseTask } from './tasks.ts';

testClause(
  falseTask,
  'a task with a context',
  { agents: agents([{ calls: [{ delegate: 'worker', context: 'It is urgent.' }] }]) },
  {
    'was given another task': ({ verbatim: { exchanges } }) =>
      Object.assign(exchanges[1], { fresh: [exchanges[0].calls[0].input.task] }),
  },
);
