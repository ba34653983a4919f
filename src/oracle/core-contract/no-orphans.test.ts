import { agents, delegation, failing, testClause } from './clauses/spoil.fixture.ts';
import { noOrphans } from './no-orphans.ts';

const stopped = { agents: agents([delegation], [{ takes: '1m' }]), events: [{ at: '5s', do: 'stop' }] };

testClause(failing(noOrphans), 'a child that is stopped', stopped, {
  'after its end': ({ calls, ended }) => Object.assign(calls[0].launch, { began: ended }),
});
