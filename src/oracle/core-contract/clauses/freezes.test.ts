import { costlyFreeze } from './freezes.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const longSleep = {
  limits: { timeout: '1h', roundCap: null },
  agents: agents([delegation], [{ repeat: 30, calls: [{ tool: 'search', takes: '4m' }] }]),
  events: [{ at: '10s', do: 'freeze', for: '20m' }],
};

testClause(costlyFreeze, 'a long freeze', longSleep, {
  'its host was frozen': ({ calls }) => Object.assign(calls[0].closings[0].at, { ms: 68 * 60_000 }),
});
