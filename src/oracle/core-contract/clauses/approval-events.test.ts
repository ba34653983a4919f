import { falseApprovalEvent } from './approval-events.ts';
import { agents, delegation, dropEvents, heard, testClause } from './spoil.fixture.ts';

const asking = ['deny', 'approve'].map((answer) => ({ calls: [{ tool: 'pay', approval: { answer } }] }));

testClause(
  falseApprovalEvent,
  'a no and a yes',
  { agents: agents([delegation], asking) },
  {
    'each request': (history) => dropEvents(history, 'approval:settled'),
    'other agents': (history) => heard(history, 'approval:requested').request.chain.pop(),
    'just once': (history) => Object.assign(heard(history, 'approval:requested'), { decided: [true, true] }),
    'other requests': (history) => heard(history, 'approval:settled').pending.push('stale'),
    'the outcome timed_out': (history) =>
      Object.assign(heard(history, 'approval:settled').event, { outcome: 'timed_out' }),
  },
);

testClause(
  falseApprovalEvent,
  "a listener's stop at the second request",
  { agents: agents([delegation], asking), host: { stops: [{ on: 'approval:requested', nth: 2 }] } },
  {
    'each request': (history) => dropEvents(history, 'approval:settled'),
    'no request': (history) => Object.assign(heard(history, 'approval:requested'), { request: undefined }),
  },
);
