import type { Outcome } from './staff.js';
import { within } from './waiting.js';

export interface Job {
  id: string;
  controller: AbortController;
  done: Promise<unknown>;
  outcome?: Outcome;
  /** Whether the conversation's history holds the outcome. */
  reported: boolean;
}

export const reportOf = (job: Job) => ({ id: job.id, ...(job.outcome ?? { status: 'running' }) });

/** The writers of one conversation. They may outlive the round that started them. */
export class Jobs {
  #jobs = new Map<string, Job>();

  start(work: (signal: AbortSignal) => Promise<Outcome>): Job {
    const id = `job-${this.#jobs.size + 1}`;
    const controller = new AbortController();
    const done = work(controller.signal).then((outcome) => (job.outcome = outcome));
    const job: Job = { id, controller, done, reported: false };
    this.#jobs.set(id, job);
    return job;
  }

  get(id: string): Job {
    const job = this.#jobs.get(id);
    if (!job) throw new Error(`There is no job ${id}.`);
    return job;
  }

  async wait(job: Job, ms: number, signal: AbortSignal): Promise<void> {
    await within(ms, signal, () => job.done).catch(() => {});
  }

  cancel(job: Job): void {
    job.controller.abort(new Error('It was cancelled.'));
  }

  cancelAll(): void {
    for (const job of this.#jobs.values()) this.cancel(job);
  }

  unreported(): Job[] {
    return [...this.#jobs.values()].filter((job) => job.outcome && !job.reported);
  }
}
