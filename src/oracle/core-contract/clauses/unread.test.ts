import { testClause } from './spoil.fixture.ts';
import { falseUnreadNames } from './unread.ts';

const reads = { repeat: 6, calls: [{ tool: 'read', size: 500 }] };
const delegations = [
  { delegate: 'quick', as: 'first' },
  { delegate: 'quick', count: 15 },
  { delegate: 'slow' },
];

const scenario = {
  limits: { maxWait: '10s' },
  model: { contextWindow: 1300 },
  agents: {
    lead: { script: [{ calls: delegations }, reads, { calls: [{ wait: 'first' }] }, reads] },
    quick: { script: [{ size: 1000 }] },
    slow: { script: [{ takes: '5m' }] },
  },
};

/** Changes the children that the note names, in the request after the top agent's nth refusal. */
function naming(nth, change) {
  return ({ modelCalls, calls, verbatim }) => {
    const { id } = modelCalls.filter(({ outcome }) => outcome === 'too-long')[nth];
    const { messages } = verbatim.exchanges[id + 1];
    const [note, line = ''] = messages[0].text.split('\nLeft out unread: ');
    const text = `${note}\nLeft out unread: ${change(line, (call) => calls[call].ids.childId)}`;
    messages[0] = { ...messages[0], text };
  };
}

testClause(falseUnreadNames, 'results that find no room', scenario, {
  'a result that it held': naming(0, (_, childOf) => childOf(0)),
  'still running': naming(2, (line, childOf) => `${childOf(16)} ${line}`),
  'too few': naming(3, (line, childOf) => line.replace(childOf(1), '')),
  'read since': naming(4, (line, childOf) => `${childOf(0)} ${line}`),
});
