import { lateAbort, requestAfterStop } from './signals.ts';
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

testClause(
  requestAfterStop,
  'a listener that stops the first model call',
  { host: { stops: [{ on: 'model:started' }] }, agents: agents([]), events: [{ at: '1s', do: 'prompt' }] },
  { 'with its signal aborted': ({ verbatim }) => Object.assign(verbatim.exchanges[0], { wasAborted: true }) },
);
