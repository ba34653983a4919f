import { agents, delegation, failing, testClause } from './clauses/spoil.fixture.ts';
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
