import { type Tool, tool } from '@openai/agents';
import { z } from 'zod';
import { type Job, type Jobs, reportOf } from './jobs.js';
import { FOREGROUND_WAIT, promises } from './limits.js';
import type { Outcome } from './staff.js';
import { messageOf } from './text.js';

type Write = (task: string, signal: AbortSignal) => Promise<Outcome>;

const errorFunction = (_: unknown, error: unknown) => `Error: ${messageOf(error)}`;

/** The producer's tools for one round, and a record of what it did with them. */
export function createRound(jobs: Jobs, write: Write, signal: AbortSignal) {
  const deadline = Date.now() + promises.roundCap - promises.handOverReserve;
  const timeLeft = () => Math.max(0, deadline - Date.now());
  const started: Job[] = [];
  const shown = new Set<Job>();

  function show(job: Job) {
    if (job.outcome) shown.add(job);
    return reportOf(job);
  }

  const commission = tool({
    name: 'commission',
    description: 'Has a writer work on a brief. A slow writer goes on in the background.',
    parameters: z.object({ brief: z.string() }),
    errorFunction,
    async execute({ brief }) {
      signal.throwIfAborted();
      if (timeLeft() === 0) throw new Error('No time is left in this round.');
      if (started.length >= promises.maxRoundChildren) throw new Error('Too many writers in this round.');
      const job = jobs.start((jobSignal) => write(brief, jobSignal));
      started.push(job);
      await jobs.wait(job, Math.min(FOREGROUND_WAIT, timeLeft()), signal);
      return show(job);
    },
  });

  const waitJob = tool({
    name: 'wait_job',
    description: 'Waits for a writer, as long as this round has time.',
    parameters: z.object({ id: z.string() }),
    errorFunction,
    async execute({ id }) {
      const job = jobs.get(id);
      await jobs.wait(job, timeLeft(), signal);
      return show(job);
    },
  });

  const cancelJob = tool({
    name: 'cancel_job',
    description: 'Stops a writer.',
    parameters: z.object({ id: z.string() }),
    errorFunction,
    async execute({ id }) {
      const job = jobs.get(id);
      jobs.cancel(job);
      await job.done;
      return show(job);
    },
  });

  const tools: Tool[] = [commission, waitJob, cancelJob];
  return { tools, started, shown, show, timeLeft };
}
