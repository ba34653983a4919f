import { badRecovery } from './damage.ts';
import { agents, delegation, dropEvents, testClause } from './spoil.fixture.ts';

const restart = {
  agents: agents([delegation, {}, { calls: [{ resume: 'a' }] }], [{ takes: '5s' }]),
  limits: { maxWait: '1s' },
  store: { damage: [{ at: '1m', of: 'a', record: 'turn' }] },
  events: [
    { at: '2m', do: 'crash' },
    { at: '3m', do: 'prompt' },
  ],
};

const told = ({ modelCalls }) => modelCalls.find(({ notices }) => notices.length > 0);

testClause(badRecovery, 'damage that a restart finds', restart, {
  'not reported': (history) => dropEvents(history, 'store:damaged'),
  'offered for a resume': (history) => Object.assign(told(history).notices[0].claim, { resumable: true }),
  'run on a damaged': ({ calls }) => Object.assign(calls[1], { launch: { began: calls[1].issued } }),
  'was readable': (history) => Object.assign(told(history).notices[0].claim, { status: 'failed' }),
  'not delivered': (history) => Object.assign(told(history), { notices: [] }),
});

const resume = {
  agents: agents([delegation, { calls: [{ resume: 'a' }] }]),
  store: { damage: [{ at: '2500ms', of: 'a', record: 'turn', fault: 'missing' }] },
};

testClause(badRecovery, 'damage that a resume finds', resume, {
  'not reported': (history) => dropEvents(history, 'store:damaged'),
});

const askedAfter = (store) => ({
  ...restart,
  agents: agents(
    [delegation, {}, {}, { calls: [{ wait: 'a' }] }],
    [{ calls: [{ tool: 'pay', takes: '5s' }] }],
  ),
  store,
  events: [{ at: '30s', do: 'prompt' }, ...restart.events],
});
const missing = (record) => [{ at: '1m', of: 'a', record, fault: 'missing' }];
const offered = {
  'offered for a resume': ({ calls }) => Object.assign(calls.at(-1).results[0].claim, { resumable: true }),
};

testClause(
  badRecovery,
  'a lost outcome that the inbox had shown',
  askedAfter({ damage: missing('outcome') }),
  offered,
);
testClause(
  badRecovery,
  'a gap in an upgraded store',
  askedAfter({ damage: missing('result'), upgraded: true }),
  offered,
);

const cutOffResume = {
  agents: agents(
    [delegation, { calls: [{ resume: 'a' }] }, { calls: [{ wait: 'a' }] }],
    [{}, { calls: [{ tool: 'pay', takes: '5m' }] }],
  ),
  store: { damage: [{ at: '1m', of: 'a', record: 'leg' }] },
  events: restart.events,
};

testClause(badRecovery, 'a resume that is damaged and cut off', cutOffResume, {
  'an earlier answer': ({ calls }) => Object.assign(calls.at(-1).results[0].claim, { status: 'completed' }),
});

testClause(
  badRecovery,
  'a child that is cut off, and whose first record is damaged',
  {
    agents: agents([delegation], [{ calls: [{ tool: 'pay' }] }, { takes: '5m' }]),
    store: { damage: [{ at: '1m', of: 'a', record: 0 }] },
    events: restart.events,
  },
  { 'the work of': (history) => Object.assign(told(history), { notices: [] }) },
);
