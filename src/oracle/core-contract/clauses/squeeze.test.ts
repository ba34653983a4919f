import { agents, testClause } from './spoil.fixture.ts';
import { badSqueeze } from './squeeze.ts';

const scenario = {
  agents: agents([{ repeat: 3, thinks: 'Hm.', calls: [{ tool: 'read', size: 4000 }] }]),
  model: { contextWindow: 3500 },
};

/** Changes the try after the first refusal: a note, the task, a turn whose result is cut, and a whole one. */
const changeTry = (change) => (history) =>
  change(
    history.verbatim.exchanges[history.modelCalls.findIndex(({ outcome }) => outcome === 'too-long') + 1],
  );
const reword = (place, change) =>
  changeTry(({ messages }) => {
    messages[place] = { ...messages[place], text: change(messages[place].text) };
  });

testClause(badSqueeze, 'a full context', scenario, {
  'newest turns that fitted': reword(5, (text) => text.slice(1)),
  'a part would have fitted': changeTry(({ messages, tools }) => [messages.splice(2, 2), tools.pop()]),
  'room unused': reword(3, (text) => text.slice(1000)),
  'cut the marks': reword(3, (text) => `${text}[Cut]`),
  'a reply that had room': changeTry(({ messages }) =>
    messages.splice(2, 1, { ...messages[2], reasoning: '' }),
  ),
  'no tool to read on with': changeTry(({ tools }) => tools.pop()),
});
