import { falseUnreadCount, ghostMessage, swappedMessages } from './messages.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const send = { calls: [{ send: 'a' }] };

testClause(
  ghostMessage,
  'a message to a child that has ended',
  { agents: agents([delegation, send, { calls: [{ resume: 'a' }] }]) },
  {
    'was not delivered': ({ modelCalls }) => modelCalls.findLast(({ leg }) => leg !== null).messages.push(1),
  },
);

const unread = {
  limits: { maxWait: '5s' },
  agents: agents([delegation, send, { calls: [{ wait: 'a' }] }], [{ takes: '9s' }]),
};

const count =
  (words) =>
  ({
    calls: [
      ,
      ,
      {
        results: [result],
      },
    ],
  }) =>
    Object.assign(result, { text: result.text.replace('before reading 1 of', words) });

testClause(falseUnreadCount, 'a message that came too late', unread, {
  'counted 0': count('with'),
  'counted 2': count('before reading 2 of'),
});

testClause(
  swappedMessages,
  'two messages for one turn',
  { ...unread, agents: agents([delegation, send, send], [{ calls: [{ tool: 'build', takes: '1m' }] }]) },
  {
    'before an earlier': ({ modelCalls }) =>
      modelCalls.findLast(({ leg }) => leg !== null).messages.reverse(),
  },
);
