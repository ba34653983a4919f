import { lostNative } from './natives.ts';
import { agents, testClause } from './spoil.fixture.ts';

testClause(
  lostNative,
  'five turns',
  { agents: agents([{ repeat: 4, calls: [{ tool: 'read' }] }]) },
  {
    'without its native': ({ verbatim }) => Object.assign(verbatim.exchanges[4], { echoed: undefined }),
    'a call that was dropped': ({ verbatim }) => Object.assign(verbatim.exchanges[1], { echoed: 'unwanted' }),
  },
);
