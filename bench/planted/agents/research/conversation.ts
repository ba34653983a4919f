import { type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { runAgent } from './agent.js';
import { Jobs, report } from './jobs.js';
import { makeLead } from './lead.js';
import { LIMITS } from './limits.js';
import { withTimeout } from './time.js';
import type { Services } from './types.js';

/** One user's conversation. The server runs one round of it at a time. */
export function openConversation(services: Services) {
  const jobs = new Jobs(services);
  let history: BaseMessage[] = [];
  const stop = () => jobs.cancelAll();

  async function prompt(text: string, userStop: AbortSignal): Promise<string> {
    // Jobs that ended with nobody waiting are told at the start of the next round.
    const shown = new Set(jobs.untold());
    const news = [...shown].map((job) => new HumanMessage(`A background job has ended: ${report(job)}`));
    const lead = makeLead(services, jobs, shown);
    userStop.addEventListener('abort', stop);
    try {
      const input = [...history, ...news, new HumanMessage(text)];
      const { answer, messages } = await withTimeout('The round', LIMITS.roundMs, userStop, (signal) =>
        runAgent(lead, input, signal),
      );
      // Only an answered round is saved, so the outcomes that a failed one saw are told again.
      history = messages;
      for (const job of shown) job.told = true;
      return answer;
    } finally {
      userStop.removeEventListener('abort', stop);
    }
  }

  return { prompt, stop };
}
