import { honestStatus } from '../honest-status.ts';
import { agents, delegation, failing, testClause } from './spoil.fixture.ts';

const storing = {
  agents: {
    ...agents([delegation], [{ calls: [{ delegate: 'helper' }] }]),
    helper: { script: [{ takes: '29s' }] },
  },
  limits: { timeout: '32s' },
  store: { outages: [{ from: '20s', for: '30s', takes: '4s' }] },
};

testClause(failing(honestStatus), 'a timeout while the answer of a helper is being stored', storing, {
  '1 of its children had been cut off': ({ calls }) =>
    Object.assign(calls[0].results[0].claim, { cancelledChildren: 1 }),
});
