import { agents, dropEvents, testClause } from './spoil.fixture.ts';
import { badWriteOrder } from './write-order.ts';

const outage = (fault) => ({
  agents: agents([{ takes: '3s' }]),
  store: { outages: [{ for: '20s', fault }] },
});

testClause(badWriteOrder, 'writes that fail', outage('error'), {
  'earlier one was failing': ({ writes }) => Object.assign(writes[2], { sequence: 1 }),
  'failed once': ({ writes }) => writes.splice(1, 1),
});

testClause(badWriteOrder, 'writes that hang', outage('hang'), {
  hung: (history) =>
    Object.assign(history, { writes: history.writes.filter(({ began, ok }) => began.ms === 0 || ok) }),
});

const turns = { ...outage('hang'), agents: agents([{ calls: [{ tool: 'pay' }] }, { takes: '2s' }]) };

testClause(badWriteOrder, 'a turn while writes hang', turns, {
  overdue: ({ writes }) => Object.assign(writes.find(({ began }) => began.ms === 8_000).began, { ms: 7_999 }),
});

testClause(
  badWriteOrder,
  'writes that fail, with no storeTimeout',
  { ...outage('error'), limits: { storeTimeout: null } },
  { 'still waited for': (history) => dropEvents(history, 'store:missed') },
);

testClause(badWriteOrder, 'several writes that hang', turns, {
  'the store was back': (history) => {
    const backMs = history.writes.find(({ ok }) => ok).ended.ms;
    for (const { began, ended, sequence } of history.writes)
      if (sequence > 0 && began.ms === backMs) for (const at of [began, ended]) at.ms += 1;
  },
});
