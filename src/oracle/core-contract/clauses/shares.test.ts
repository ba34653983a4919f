import { unfairShare } from './shares.ts';
import { agents, testClause } from './spoil.fixture.ts';

const limits = { maxResultChars: 400 };
const calls = [
  { delegate: 'worker', count: 8 },
  { tool: 'read', fault: 'error' },
];
const reword = (id, change) => (history) =>
  Object.assign(history.calls[id].shown, { text: change(history.calls[id].shown.text) });

testClause(
  unfairShare,
  'eight answers',
  { agents: agents([{ calls }], [{ size: 400 }]), limits },
  {
    'less than its share': reword(0, (text) => text.replace(/(<sub_thread_text>\n).{50}/s, '$1')),
    'how to read on': reword(0, (text) => text.replace(/This is truncated.*/, '')),
    'short error': reword(8, () => '[Cut]'),
  },
);

const lists = [{ calls: [{ delegate: 'worker', count: 15 }] }, { calls: [{ list: true, count: 16 }] }];

testClause(
  unfairShare,
  'many lists',
  { agents: agents(lists), limits: { maxResultChars: 2000 } },
  {
    'inside a row': reword(15, (text) => text.replace('}\n[Cut', '\n[Cut')),
  },
);

const late = {
  agents: agents([{ calls: [{ delegate: 'worker' }] }], [{ takes: '5s' }]),
  limits: { maxWait: '1s' },
  events: [{ at: '1m', do: 'prompt' }],
};

testClause(unfairShare, 'a late outcome', late, {
  'where to read on': ({ modelCalls }) =>
    Object.assign(modelCalls.at(-1).notices[0], { text: '[Cut: read it' }),
});
