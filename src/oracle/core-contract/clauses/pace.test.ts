import { hastyRetry } from './pace.ts';
import { agents, dropEvents, testClause } from './spoil.fixture.ts';

const outage = (fault) => ({
  agents: agents([]),
  store: { outages: [{ for: '2h', fault }] },
  events: [{ at: '3h', do: 'prompt' }],
});

const tries = ({ writes }) => writes.filter(({ sequence }) => sequence === 0);

testClause(
  hastyRetry,
  'writes that fail',
  { ...outage('error'), store: { outages: [{ for: '9s', fault: 'error' }] } },
  {
    'no pause': (history) => Object.assign(tries(history)[1].began, { ms: 10 }),
  },
);

testClause(hastyRetry, 'writes that hang', outage('hang'), {
  'not overdue': (history) => dropEvents(history, 'store:missed'),
  'when it was due': (history) => {
    tries(history)[5].began.ms -= 1;
  },
  'tries that hung': (history) => {
    tries(history)[10].began.ms -= 1;
  },
});
