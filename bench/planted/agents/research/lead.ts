import { z } from 'zod';
import type { Agent } from './agent.js';
import { type Job, type Jobs, report } from './jobs.js';
import { LIMITS } from './limits.js';
import { pause } from './time.js';
import { everydayTools } from './tools.js';
import type { Services, Tool } from './types.js';

/** The lead for one round. It adds to `shown` each job whose outcome it is given. */
export function makeLead(services: Services, jobs: Jobs, shown: Set<Job>): Agent {
  const answerFrom = Date.now() + LIMITS.roundMs - LIMITS.reserveMs;
  const timeLeft = () => answerFrom - Date.now();
  let started = 0;

  const show = (job: Job) => {
    if (job.outcome) shown.add(job);
    return report(job);
  };
  const waitFor = async (job: Job, signal: AbortSignal) => {
    await pause(Math.max(0, Math.min(LIMITS.waitMs, timeLeft())), signal, job.done);
    return show(job);
  };
  const byId = z.object({ id: z.string() });
  const jobTools: Tool[] = [
    {
      name: 'delegate',
      description: 'Gives a task to a researcher. A slow job goes on in the background.',
      schema: z.object({ task: z.string() }),
      async run({ task }, signal) {
        signal.throwIfAborted();
        if (timeLeft() <= 0) throw new Error('Refused: no time is left in this round.');
        if (++started > LIMITS.jobsPerRound) throw new Error('Refused: too many jobs in this round.');
        return waitFor(jobs.start(task), signal);
      },
    },
    {
      name: 'wait_job',
      description: 'Waits a while for a job.',
      schema: byId,
      run: ({ id }, signal) => waitFor(jobs.get(id), signal),
    },
    {
      name: 'cancel_job',
      description: 'Stops a job and its helpers.',
      schema: byId,
      async run({ id }) {
        const job = jobs.get(id);
        await jobs.cancel(job);
        return show(job);
      },
    },
    {
      name: 'list_jobs',
      description: 'Lists the jobs and their states.',
      schema: z.object({}),
      run: async () =>
        JSON.stringify(jobs.all().map((job) => ({ id: job.id, status: job.outcome?.status ?? 'running' }))),
    },
  ];
  return {
    instructions: 'You lead a research desk. Delegate the research, and then answer the user.',
    tools: [...jobTools, ...everydayTools(services)],
    turns: LIMITS.leadTurns,
    mustAnswer: (turn) => turn === LIMITS.leadTurns || timeLeft() <= 0,
  };
}
