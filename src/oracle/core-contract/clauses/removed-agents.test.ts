import { removedAgentRan } from './removed-agents.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const deploy = {
  agents: { ...agents([delegation]), worker: { removedAt: '10s', script: [{ takes: '1m' }] }, other: {} },
  events: [{ at: '20s', do: 'drain' }],
};

testClause(removedAgentRan, 'a paused child whose agent is removed', deploy, {
  'had been removed': ({ calls, ended }) => Object.assign(calls[0].launch, { began: ended }),
});
