import { agents, dropEvents, heard, testClause } from './spoil.fixture.ts';
import { falseStoreEvent } from './store-events.ts';

const outage = {
  agents: agents([{ calls: [{ tool: 'pay' }] }]),
  store: { outages: [{ for: '20s', fault: 'error' }] },
};

testClause(falseStoreEvent, 'an outage', outage, {
  'no ground': (history) => dropEvents(history, 'store:missed'),
  'was not told': (history) => dropEvents(history, 'store:recovered'),
  'what had happened': (history) => Object.assign(heard(history, 'store:missed').event, { message: '' }),
  'were missing': ({ verbatim }) =>
    verbatim.hosts[0].found.push({ thread: 'top', sequence: 3, entry: { type: 'mark' } }),
});

const damage = {
  agents: agents([{}]),
  store: { damage: [{ at: '5s' }, { at: '5s', fault: 'nameless' }] },
  events: [{ at: '1m', do: 'crash' }],
};

testClause(falseStoreEvent, 'damage', damage, {
  'did not name': (history) => dropEvents(history, 'store:damaged'),
  'what had happened': (history) => Object.assign(heard(history, 'store:damaged').event, { message: '' }),
});
