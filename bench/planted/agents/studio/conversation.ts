import { Agent, type AgentInputItem, user } from '@openai/agents';
import { Jobs } from './jobs.js';
import { promises } from './limits.js';
import { MeteredModel } from './model.js';
import { createRound } from './round.js';
import { type AskEditor, runAgent } from './run-agent.js';
import { createStaff } from './staff.js';
import { deskTools } from './tools.js';
import { within } from './waiting.js';

export function createConversation(ask: AskEditor) {
  const jobs = new Jobs();
  const write = createStaff(ask);
  let history: AgentInputItem[] = [];

  async function playRound(text: string, signal: AbortSignal): Promise<string> {
    const round = createRound(jobs, write, signal);
    // The producer's own tools and approvals must leave it time to answer too.
    const working = AbortSignal.any([signal, AbortSignal.timeout(round.timeLeft())]);
    const askInTime: AskEditor = (input, options) =>
      ask(input, { signal: AbortSignal.any([options.signal, working]) });
    const producer = new Agent({
      name: 'Producer',
      instructions: 'Answer the user, and commission writers for anything long.',
      model: new MeteredModel(signal, () => round.timeLeft() === 0),
      tools: [...round.tools, ...deskTools(working)],
    });
    const news = jobs.unreported().map((job) => user(`Job update: ${JSON.stringify(round.show(job))}`));
    try {
      const result = await runAgent(producer, [...history, ...news, user(text)], askInTime, signal);
      history = result.history;
      for (const job of round.shown) job.reported = true;
      return result.answer;
    } catch (error) {
      // A failed round is left out of the history, so nobody could ask after its writers.
      for (const job of round.started) jobs.cancel(job);
      throw error;
    }
  }

  async function prompt(text: string, stopped: AbortSignal): Promise<string> {
    stopped.addEventListener('abort', stop);
    try {
      return await within(promises.roundCap, stopped, (signal) => playRound(text, signal));
    } finally {
      stopped.removeEventListener('abort', stop);
    }
  }

  function stop(): void {
    jobs.cancelAll();
  }

  return { prompt, stop };
}
