import { falseRecord } from './records.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const recordOf = ({ verbatim }, type) =>
  verbatim.hosts[0].written.findLast(({ record }) => record.entry.type === type).record;

testClause(
  falseRecord,
  'a delegation',
  { agents: agents([delegation]) },
  {
    misled: ({ verbatim }) => verbatim.hosts[0].unfinished.push('conversation'),
    'whose the conversation was': (history) =>
      Object.assign(recordOf(history, 'result'), { entry: { type: 'mark' } }),
    'left a gap': (history) => Object.assign(recordOf(history, 'result'), { sequence: 9 }),
    'stored before it': (history) => Object.assign(recordOf(history, 'result'), { confirmed: [0, 3] }),
    'whether its work was unfinished': (history) =>
      Object.assign(recordOf(history, 'outcome'), { unfinished: undefined }),
    'still listed': (history) => Object.assign(recordOf(history, 'turn'), { unfinished: undefined }),
  },
);

testClause(
  falseRecord,
  'a drain',
  { agents: agents([{ takes: '1m' }]), events: [{ at: '5s', do: 'drain' }] },
  {
    'not listed': ({ verbatim }) => verbatim.hosts[0].written.pop(),
  },
);
