import { agents, testClause } from './spoil.fixture.ts';
import { falseToolResult } from './tool-results.ts';

const calls = [
  { tool: 'query', returns: 'nothing' },
  { tool: 'guess', fault: 'missing' },
  { tool: 'pay', approval: { answer: 'deny', reason: 'Too costly.' } },
  { tool: 'fetch', returns: 'error' },
  { tool: 'refund', arguments: 'array' },
];

const blanking = (id) => (history) => Object.assign(history.calls[id].results[0], { text: '' });

testClause(
  falseToolResult,
  'no value, no tool and a no',
  { agents: agents([{ calls }]) },
  {
    'what its tool had returned': blanking(0),
    'no such tool': blanking(1),
    'why it was not approved': blanking(2),
    'did not show': (history) => Object.assign(history.calls[3].results[0], { text: '{"name":"Error"}' }),
    'no JSON object': ({ calls }) => calls[4].runs.push(...calls[0].runs),
  },
);
