import { LIMITS } from './limits.js';
import { Slots } from './slots.js';
import type { Outcome, Services } from './types.js';
import { runWorker } from './worker.js';

export interface Job {
  id: string;
  control: AbortController;
  done: Promise<void>;
  outcome?: Outcome;
  /** Whether the outcome is in the saved transcript. */
  told: boolean;
}

export const report = (job: Job): string =>
  JSON.stringify({ id: job.id, ...(job.outcome ?? { status: 'running' }) });

/** The lead's jobs in one conversation. A job may outlive the round that started it. */
export class Jobs {
  private readonly byId = new Map<string, Job>();
  private readonly slots = new Slots(LIMITS.modelCallsAtOnce);
  constructor(private readonly services: Services) {}

  start(task: string): Job {
    const id = `job-${this.byId.size + 1}`;
    const control = new AbortController();
    const place = {
      services: this.services,
      slots: this.slots,
      depth: 1,
      budget: { turns: LIMITS.treeTurns },
    };
    const done = runWorker(task, place, control.signal).then((outcome) => {
      job.outcome = outcome;
    });
    const job: Job = { id, control, done, told: false };
    this.byId.set(id, job);
    return job;
  }

  get(id: string): Job {
    const job = this.byId.get(id);
    if (!job) throw new Error(`There is no job called ${id}.`);
    return job;
  }

  all(): Job[] {
    return [...this.byId.values()];
  }

  /** A job that has already ended keeps its outcome. */
  async cancel(job: Job): Promise<void> {
    job.control.abort(new Error('The job was cancelled.'));
    await job.done;
  }

  cancelAll(): void {
    for (const job of this.all()) void this.cancel(job);
  }

  untold(): Job[] {
    return this.all().filter((job) => job.outcome && !job.told);
  }
}
