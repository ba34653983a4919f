import { agents, testClause } from './spoil.fixture.ts';
import { unnamedArgument } from './wrong-arguments.ts';

testClause(
  unnamedArgument,
  'a task that is a number',
  { agents: agents([{ calls: [{ delegate: 'worker', wrong: { task: 7 } }] }]) },
  { 'which of its arguments': ({ calls }) => Object.assign(calls[0].results[0], { text: 'Bad input.' }) },
);
