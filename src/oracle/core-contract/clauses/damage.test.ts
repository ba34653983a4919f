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
  'not delivered': (history) => Object.assign(told(history), { notices: [] }),
});

const resume = {
  agents: agents([delegation, { calls: [{ resume: 'a' }] }]),
  store: { damage: [{ at: '2500ms', of: 'a', record: 'turn', fault: 'missing' }] },
};

testClause(badRecovery, 'damage that a resume finds', resume, {
  'not reported': (history) => dropEvents(history, 'store:damaged'),
});
