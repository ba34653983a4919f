import { droppedNotice } from './inbox.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const messageThenCrash = {
  limits: { maxWait: '1s' },
  agents: agents(
    [delegation, { calls: [{ send: 'a' }] }, {}, { calls: [{ resume: 'a' }] }],
    [{ calls: [{ tool: 'search', takes: '5s' }] }, { fault: 'empty' }],
  ),
  events: [
    { at: '30s', do: 'crash' },
    { at: '1m', do: 'prompt' },
  ],
};

const childTurns = ({ modelCalls }) => modelCalls.filter(({ leg }) => leg !== null);

testClause((facts) => droppedNotice(facts, childTurns(facts.history)), 'a message', messageThenCrash, {
  'lost with the failed turn': (history) => Object.assign(childTurns(history)[2], { messages: [] }),
});
