import { waitAtMost } from './abort.js';
import { INLINE_WAIT, JOBS_AT_ONCE, limits } from './limits.js';
import { Pool } from './pool.js';
import { type Outcome, runSpecialist, supervise } from './specialist.js';
import type { Approver } from './tools.js';

interface Job {
  id: string;
  cancellation: AbortController;
  done: Promise<unknown>;
  outcome?: Outcome;
}

/** The lead's children. Outcomes are kept, so that a later round can still ask for them. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();
  private readonly workers = new Pool(JOBS_AT_ONCE);
  private startedThisRound = 0;

  constructor(private readonly approve: Approver) {}

  async start(task: string, deadline: AbortSignal): Promise<string> {
    deadline.throwIfAborted();
    if (this.startedThisRound >= limits.maxRoundChildren) throw new Error('Too many jobs in this round.');
    this.startedThisRound++;

    const id = `job-${this.jobs.size + 1}`;
    const cancellation = new AbortController();
    const assignment = { task, depth: 1, approve: this.approve };
    const work = (signal: AbortSignal) => this.workers.run(signal, () => runSpecialist(assignment, signal));
    const ended = supervise(AbortSignal.any([deadline, cancellation.signal]), work);
    const job: Job = { id, cancellation, done: ended.then((outcome) => (job.outcome = outcome)) };
    this.jobs.set(id, job);

    await waitAtMost(INLINE_WAIT, job.done);
    return report(job);
  }

  async wait(id: string): Promise<string> {
    const job = this.find(id);
    await job.done;
    return report(job);
  }

  async cancel(id: string): Promise<string> {
    const job = this.find(id);
    job.cancellation.abort(new Error('The job was cancelled.'));
    return this.wait(id);
  }

  endRound(): void {
    for (const job of this.jobs.values()) job.cancellation.abort(new Error('The round ended first.'));
    this.startedThisRound = 0;
  }

  private find(id: string): Job {
    const job = this.jobs.get(id);
    if (!job) throw new Error(`There is no job ${id}.`);
    return job;
  }
}

function report({ id, outcome }: Job): string {
  return JSON.stringify({ id, ...(outcome ?? { status: 'running' }) });
}
