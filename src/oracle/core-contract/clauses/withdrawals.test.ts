import { agents, delegation, testClause } from './spoil.fixture.ts';
import { staleRequest } from './withdrawals.ts';

const pay = { tool: 'pay', approval: { answer: 'approve', takes: '1m' } };
const stopped = { agents: agents([delegation], [{ calls: [pay] }]), events: [{ at: '10s', do: 'stop' }] };

testClause(staleRequest, 'a stop while a person is asked', stopped, {
  'still asked': ({ calls }) => Object.assign(calls[1].asks[0], { aborted: null, ended: null }),
});
