import { promptTarget } from 'handback/target';
import { Desk } from './desk.js';
import { limits } from './limits.js';
import { refund, search } from './tools.js';

export default promptTarget({
  start(world) {
    const desk = new Desk((input, signal) => world.askPerson(input, { signal }));
    return { prompt: (text, stop) => desk.ask(text, stop) };
  },
  subAgents: 'delegate',
  tools: [search],
  guardedTools: [refund],
  promises: limits,
  strict: ['failed-tool', 'no-retry', 'silent-cut', 'long-tool-result'],
  // The AI SDK gives two calls with one id the same arguments, and OpenAI never repeats an id.
  lacks: ['tool-call-id'],
});
