import { unrefusedMistake } from './mistakes.ts';
import { agents, testClause } from './spoil.fixture.ts';

const events = [
  { at: '1s', do: 'neighbour', for: '1s' },
  { at: '10s', do: 'drain' },
];

testClause(
  unrefusedMistake,
  'a second tab, and a drain',
  { agents: agents([{ takes: '5s' }]), events },
  {
    'was not refused': ({ verbatim }) => Object.assign(verbatim.hosts[0].mistakes[0], { error: undefined }),
    'was refused with': ({ verbatim }) => Object.assign(verbatim.hosts[0].mistakes[1].error, { message: '' }),
  },
);
