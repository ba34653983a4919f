import type { ModelMessage } from 'ai';
import { z } from 'zod';
import { type Agent, action, runAgent } from './agent.js';
import { Jobs } from './jobs.js';
import { LEAD_TURNS, LIMITS } from './limits.js';
import { taskInput } from './mechanic.js';
import { streamReply } from './model.js';
import { deadline } from './signals.js';
import { type Workshop, workshopActions } from './workshop.js';

const jobInput = z.object({ id: z.string() });

/** One conversation between a fleet operator and the dispatcher. */
export function openDesk(workshop: Workshop, onResult?: Agent['onResult']) {
  const jobs = new Jobs(workshop);
  const messages: ModelMessage[] = [];
  const stop = () => void jobs.stopAll();

  async function prompt(text: string, userStop: AbortSignal): Promise<string> {
    const round = deadline(userStop, LIMITS.roundCap, 'The round');
    // Tools end early, which leaves time to answer.
    const working = deadline(round.signal, LIMITS.roundCap - LIMITS.handOverReserve, 'The time for tools');
    let started = 0;
    const actions = {
      ...workshopActions(workshop, working.signal),
      start_job: action(
        'Gives a repair to a mechanic. A slow job goes on in the background.',
        taskInput,
        ({ task }) => {
          working.signal.throwIfAborted();
          if (++started > LIMITS.maxRoundChildren) throw new Error('Refused: too many jobs in this round.');
          return jobs.wait(jobs.start(task), working.signal);
        },
      ),
      wait_job: action('Waits for a job.', jobInput, ({ id }) => jobs.wait(id, working.signal)),
      cancel_job: action('Cancels a job.', jobInput, ({ id }) => jobs.cancel(id)),
      list_jobs: action('Lists the jobs.', z.object({}), async () => jobs.list()),
    };
    userStop.addEventListener('abort', stop);
    for (const news of jobs.news())
      messages.push({ role: 'user', content: `A background job has ended: ${news}` });
    messages.push({ role: 'user', content: text });
    try {
      return await runAgent({
        instructions: 'You dispatch repairs for a fleet of vans. Give each van to a mechanic.',
        messages,
        actions,
        onResult,
        signal: round.signal,
        call: (request) => streamReply(request, round.signal),
        mustAnswer: (turn) => turn >= LEAD_TURNS || working.signal.aborted,
      });
    } finally {
      userStop.removeEventListener('abort', stop);
      working.clear();
      round.clear();
    }
  }

  return { prompt, stop };
}
