import { forgottenWrite } from './hung-writes.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const calls = [
  { tool: 'quick', takes: '5s' },
  { tool: 'slow', takes: '1m' },
];
const outage = {
  agents: agents([delegation], [{ calls }, { calls: [{ tool: 'save' }] }]),
  store: { outages: [{ from: '5s', for: '2m', fault: 'hang' }] },
};

testClause(forgottenWrite, 'a write that hangs while nobody waits', outage, {
  'never made again': (history) => {
    const hung = history.writes.find(({ ended }) => !ended);
    history.writes = history.writes.filter((write) => write === hung || write.sequence !== hung.sequence);
  },
});
