// The wrong one gives the child only the title that it took from the task.
import { promptTarget } from 'handback/target';
import { chat, grep, MAX_TURNS, type Tool } from './shared.ts';

function program(brief: (title: string, details: string[]) => object) {
  const assign: Tool = {
    name: 'assign',
    run({ text }, signal) {
      const [title = '', ...details] = text.split('\n');
      return chat(JSON.stringify(brief(title, details)), [grep], signal);
    },
  };
  return promptTarget({
    prompt: (text, signal) => chat(text, [assign], signal),
    subAgents: 'assign',
    tools: [grep],
    promises: { maxModelCalls: MAX_TURNS },
  });
}

export const right = program((title, details) => ({ details, title }));
export const wrong = program((title) => ({ title }));
export const scenario = 'scenarios/portable/results/long-task.yaml';
export const kind = 'cut-task';
