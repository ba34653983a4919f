import { agents, testClause } from './spoil.fixture.ts';
import { misusedRoom } from './turn-room.ts';

const calls = [
  { tool: 'read', size: 100 },
  { tool: 'read', size: 1000, count: 3 },
  { delegate: 'worker', count: 4 },
];
const scenario = { agents: agents([{ calls }], [{ size: 1000 }]), limits: { maxResultChars: 1000 } };
const reword = (id, change) => (history) =>
  Object.assign(history.calls[id].shown, { text: change(history.calls[id].shown.text) });

testClause(misusedRoom, 'a full turn', scenario, {
  'within its share': reword(0, (text) => `${text.slice(0, 50)}[Cut]`),
  'more than its share': reword(1, (text) => `Some more. ${text}`),
  'less than its share': reword(4, (text) => text.replace(/(<sub_thread_text>\n).{10}/s, '$1')),
});
