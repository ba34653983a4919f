import { agents, testClause } from './spoil.fixture.ts';
import { falseUnfinished } from './unfinished.ts';

const unsaying =
  (place) =>
  ({ verbatim }) =>
    Object.assign(verbatim.hosts[0].written[place].record, { unfinished: undefined });

testClause(
  falseUnfinished,
  'a round that answers, and one that a drain cuts off',
  {
    agents: agents([{}, { takes: '1m' }]),
    events: [
      { at: '5s', do: 'prompt' },
      { at: '10s', do: 'drain' },
    ],
  },
  {
    'was not listed as unfinished': unsaying(0),
    'left its round unfinished': unsaying(1),
    'was still listed': ({ verbatim }) => Object.assign(verbatim.hosts[1], { lastRecords: [] }),
  },
);
