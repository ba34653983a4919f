import { badHalving } from './halving.ts';
import { agents, testClause } from './spoil.fixture.ts';

const scenario = {
  agents: agents([{ repeat: 6, calls: [{ tool: 'read', size: 3000 }] }]),
  model: { contextWindow: 4000 },
};

/** The request that was refused, the next try, and the turn after that. */
function tries({ modelCalls, verbatim }) {
  return verbatim.exchanges.slice(modelCalls.findIndex(({ outcome }) => outcome === 'too-long'));
}

function changeTry(history, place, change) {
  const exchanges = tries(history);
  exchanges[place].messages = change(exchanges[place].messages, exchanges[0].messages);
}

const notices = {
  agents: agents([{ calls: [{ delegate: 'worker', count: 12 }] }], [{ takes: '5s', size: 500 }]),
  limits: { maxWait: '1s' },
  model: { contextWindow: 2500 },
  events: [{ at: '1m', do: 'prompt' }],
};

testClause(badHalving, 'many notices', notices, {
  'more notices than': ({ modelCalls, verbatim }) => {
    modelCalls.at(-1).notices = modelCalls.at(-2).notices;
    verbatim.exchanges.at(-2).messages = verbatim.exchanges.at(-2).messages.slice(-10);
    const last = verbatim.exchanges.at(-1);
    last.fresh = last.fresh.filter((text) => !text.includes('more notices'));
    last.messages = last.messages.slice(0, -1);
  },
});

testClause(badHalving, 'a full context', scenario, {
  'more than half': (history) => changeTry(history, 1, (_, refused) => refused),
  'less than half': (history) => changeTry(history, 1, (messages) => messages.slice(-2)),
  'less that was unread': (history) => changeTry(history, 1, (messages) => messages.slice(0, -1)),
  'all that had been left out': (history) => changeTry(history, 2, (_, refused) => refused),
});

const lateOutcome = {
  agents: agents([{ calls: [{ delegate: 'worker' }] }, {}], [{ takes: '1m', size: 19_000 }]),
  limits: { maxWait: '10s' },
  model: { contextWindow: 3500 },
  events: [{ at: '5m', do: 'prompt' }],
};

testClause(badHalving, 'a late outcome that does not fit', lateOutcome, {
  'with its notices': ({ verbatim: { exchanges } }) => Object.assign(exchanges[5], exchanges[4]),
});
