import { halfPlan } from './replies.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const cutPlan = { agents: agents([delegation], [{ fault: 'cut-calls', calls: [{ tool: 'pay' }] }]) };

testClause(halfPlan, 'a reply that is cut in its calls', cutPlan, {
  'its calls were made': ({ modelCalls }) => Object.assign(modelCalls[1], { outcome: 'calls' }),
});
