import { lateAbort } from './signals.ts';
import { agents, testClause } from './spoil.fixture.ts';

testClause(
  lateAbort,
  'a tool and an answer',
  { agents: agents([{ calls: [{ tool: 'search' }] }]) },
  {
    'after it had ended': ({ verbatim }) => verbatim.hosts[0].abortedLate.push({ call: 0 }),
    'after it had its answer': ({ verbatim }) => verbatim.hosts[0].abortedLate.push({ turn: 1 }),
  },
);
