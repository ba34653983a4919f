import { keptClaim, leftToolBehind } from './ownership.ts';
import { agents, testClause } from './spoil.fixture.ts';

const events = [
  { at: '1s', do: 'freeze', for: '1m' },
  { at: '30s', do: 'open' },
];

testClause(
  keptClaim,
  'a takeover',
  { agents: agents([{ takes: '5s' }]), events },
  {
    'never released': ({ verbatim }) => Object.assign(verbatim.hosts[1], { released: null }),
    'told 0 times': ({ verbatim }) => Object.assign(verbatim.hosts[0], { lastEvents: [] }),
  },
);

const stubborn = {
  agents: agents([{ calls: [{ tool: 'pay', takes: '1m', ignoresCancel: true }] }]),
  limits: { toolTimeout: '10s' },
  events: [{ at: '2s', do: 'drain' }],
};

testClause(leftToolBehind, 'a stubborn tool', stubborn, {
  'did not wait': ({ verbatim, drains }) => Object.assign(verbatim.hosts[0], { released: drains[0].began }),
  'still claimed': ({ verbatim }) => Object.assign(verbatim.hosts[0].released, { ms: 1e6 }),
});
