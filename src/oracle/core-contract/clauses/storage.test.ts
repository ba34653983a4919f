import { agents, testClause } from './spoil.fixture.ts';
import { hastyRefusal } from './storage.ts';

const scenario = {
  agents: agents([{ calls: [{ tool: 'pay' }] }]),
  store: { outages: [{ from: '500ms', for: '20s', fault: 'hang' }] },
};

testClause(hastyRefusal, 'a tool whose record hangs', scenario, {
  'before its time': ({ calls: [{ results, issued }] }) => Object.assign(results[0], { at: issued }),
});
