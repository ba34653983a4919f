import { agents, delegation, testClause } from './spoil.fixture.ts';
import { callPastTokens } from './tokens.ts';

const scenario = {
  agents: agents([delegation], [{ calls: [{ tool: 'save' }] }]),
  limits: { maxTreeTokens: 4000 },
};

testClause(callPastTokens, 'a child with two turns', scenario, {
  'tokens spent': ({ modelCalls }) => Object.assign(modelCalls[1], { outputTokens: 4000 }),
});
