import { clutteredResult } from './plain-results.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

function replacing(part, by) {
  return ({ calls: [{ results }] }) => Object.assign(results[0], { text: results[0].text.replace(part, by) });
}

testClause(
  clutteredResult,
  'a child that finds something and fails',
  { agents: agents([delegation], [{ calls: [{ tool: 'search' }] }, { fault: 'error' }]) },
  {
    'was no sentence': replacing('\n', '\nundefined\n'),
    'and had none': replacing(/\n<sub_thread_[\s\S]*/, ''),
    'findings past their bound': replacing('search: ', 'x'.repeat(4_000)),
  },
);
