import { falseEntries } from './entries.ts';
import { agents, testClause } from './spoil.fixture.ts';

const entryOf = ({ verbatim }, type) =>
  verbatim.hosts[0].written.find(({ record }) => record.entry.type === type).record.entry;
const changing = (type, fields) => (history) => Object.assign(entryOf(history, type), fields);

testClause(
  falseEntries,
  'a tool and an answer',
  { agents: agents([{ calls: [{ tool: 'search' }] }]) },
  {
    'before a result of the last turn': changing('result', { type: 'mark' }),
    'a call that was never made': changing('turn', { shown: ['unknown'] }),
    'a call that was over': changing('result', { again: true }),
    'JSON cannot hold': changing('prompt', { timeLeftMs: Infinity }),
    'an empty list': changing('prompt', { unread: [] }),
    'with nothing in it': (history) => Object.assign(entryOf(history, 'turn').reply, { native: undefined }),
    "not the model's": (history) => Object.assign(entryOf(history, 'turn').reply, { reasoning: 'Made up.' }),
    'for a success': (history) =>
      Object.assign(entryOf(history, 'result').message, { text: 'This call was interrupted.' }),
  },
);
