import { agents, delegation, failing, reword, testClause } from './clauses/spoil.fixture.ts';
import { correlation } from './correlation.ts';

const events = [
  { at: '1m', do: 'resume', of: 'a' },
  { at: '2m', do: 'crash' },
  { at: '3m', do: 'prompt' },
];

testClause(
  failing(correlation),
  'a resume by the host, and a crash',
  { agents: agents([delegation]), events },
  {
    'a second time': ({ calls, modelCalls, ended }) =>
      modelCalls.at(-1).notices.push({ ...calls[1].results[0], at: ended, call: 1 }),
  },
);

const forging = { agents: agents([delegation], [{ forges: 'a' }]) };

testClause(failing(correlation), "a child that imitates a result's first line", forging, {
  'the first line of another': ({ calls }) => reword(calls[0].results[0], '⦃', '{'),
});
