import { halfPlan, mishandledReply } from './replies.ts';
import { agents, delegation, heard, testClause } from './spoil.fixture.ts';

testClause(
  mishandledReply,
  'a malformed reply',
  { agents: agents([delegation], [{ fault: 'malformed' }]) },
  {
    'did not name': (history) =>
      Object.assign(heard(history, 'delegate:error').event.outcome, { message: 'It failed.' }),
  },
);

testClause(
  mishandledReply,
  'four replies that cannot be read',
  { agents: agents([{ fault: 'unreadable', times: 4 }]) },
  {
    'no other try': ({ modelCalls }) => Object.assign(modelCalls[0], { outcome: 'error' }),
    'once too often': ({ modelCalls }) => Object.assign(modelCalls[3], { outcome: 'calls' }),
    'was not told': ({ calls }) => Object.assign(calls[0].results[0], { text: '' }),
  },
);

const looping = { maxModelCalls: 1, script: [{ repeat: 'forever', calls: [{ tool: 'search' }] }] };

testClause(
  mishandledReply,
  'a last turn that calls tools',
  { model: { ignoresToolChoice: true }, agents: { lead: looping } },
  {
    'not taken away': ({ verbatim: { exchanges } }) =>
      Object.assign(exchanges[2], { tools: exchanges[0].tools }),
  },
);

const cutPlan = { agents: agents([delegation], [{ fault: 'cut-calls', calls: [{ tool: 'pay' }] }]) };

testClause(halfPlan, 'a reply that is cut in its calls', cutPlan, {
  'its calls were made': ({ modelCalls }) => Object.assign(modelCalls[1], { outcome: 'calls' }),
});
