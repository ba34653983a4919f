import { blockedRetry, retriedFilter } from './runner-retries.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const retrying = (script) => ({ agents: { ...agents([delegation]), worker: { runner: 'retries', script } } });

testClause(retriedFilter, 'a retry after an error', retrying([{ fault: 'error' }]), {
  'asked again': ({ modelCalls }) => Object.assign(modelCalls[1], { outcome: 'filtered' }),
});

testClause(blockedRetry, 'a model that keeps failing', retrying([{ fault: 'error', times: 9 }]), {
  'never reached the model': ({ modelCalls }) => modelCalls.splice(2, 1),
});

const lastTurn = {
  agents: {
    lead: {
      runner: 'retries',
      maxModelCalls: 1,
      script: [{ calls: [{ tool: 'search' }] }, { fault: 'error', times: 9 }],
    },
  },
};

testClause(blockedRetry, 'a last turn that keeps failing', lastTurn, {
  'never reached the model': ({ modelCalls }) => modelCalls.splice(2),
});
