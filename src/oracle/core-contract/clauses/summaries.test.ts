import { agents, testClause } from './spoil.fixture.ts';
import { falseSummary } from './summaries.ts';

const reading = (shorten) => ({
  limits: { requestTimeout: '10s' },
  model: { contextWindow: 3000 },
  host: { shorten },
  agents: agents([{ repeat: 10, size: 600, calls: [{ tool: 'read', size: 1500 }] }]),
});

const changing = (index, fieldsOf) => (history) =>
  Object.assign(history.verbatim.summaries[index], fieldsOf(history.verbatim.summaries, history));

const prompt = { role: 'user', text: '[hb:p0] Please help.' };

testClause(falseSummary, 'two summaries', reading({ size: 2000 }), {
  'never asked for': ({ verbatim }) => verbatim.summaries.shift(),
  'the wrong size': changing(0, () => ({ maxChars: 10 })),
  'nothing to sum up': changing(0, () => ({ messages: [] })),
  'given the task': changing(0, ([{ messages }]) => ({ messages: [prompt, ...messages] })),
  'wrong about the last summary': changing(1, ([, { messages }]) => ({ messages: messages.slice(1) })),
  'a message twice': changing(1, ([first, second]) => ({
    messages: [...second.messages, ...first.messages],
  })),
  'not sent to the model': changing(0, () => ({ text: 'Another.' })),
  'sent uncut': changing(0, ([{ maxChars }]) => ({ maxChars: maxChars - 10 })),
  'messages that were kept': changing(0, ([{ refused }], { verbatim }) => ({
    messages: verbatim.exchanges[refused].messages.slice(1),
  })),
});

const endingAfter =
  (ms) =>
  ({ sideCalls: [operation] }) => {
    operation.aborted = operation.ended = { ...operation.ended, ms: operation.began.ms + ms };
  };

testClause(falseSummary, 'a summary that hangs', reading({ fault: 'hang' }), {
  'not stopped in time': endingAfter(11_000),
  'stopped too soon': endingAfter(9_000),
  'held up a drain': ({ drains, sideCalls: [{ began }] }) =>
    drains.push({ began: { ms: began.ms + 1, step: began.step + 1 }, ended: null }),
});
