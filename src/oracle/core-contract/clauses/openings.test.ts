import { falseOpening, hastyOpening } from './openings.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const scenario = { agents: agents([]), store: { outages: [{ of: 'reads', for: '1s', fault: 'hang' }] } };
const failure = (change) => (history) => Object.assign(history.verbatim.hosts[0].failedOpens[0], change);

testClause(falseOpening, 'a read that hangs', scenario, {
  'not rejected at': ({ verbatim }) => verbatim.hosts[0].failedOpens.pop(),
  'was rejected with "': failure({ message: '' }),
  'kept its claim': failure({ heldClaim: true }),
  'had not read': ({ verbatim }) => Object.assign(verbatim.hosts[0].written[0], { at: { ms: 0, step: 0 } }),
  'no ground': ({ reads }) => reads.shift(),
});

const recovery = {
  agents: agents([delegation], [{ takes: '1m' }]),
  store: { takes: '1s' },
  events: [{ at: '10s', do: 'crash' }],
};

testClause(hastyOpening, 'an open on a slow store', recovery, {
  'before its recovery was stored': ({ verbatim }) => Object.assign(verbatim.hosts[1], { openedMs: 10_000 }),
});
