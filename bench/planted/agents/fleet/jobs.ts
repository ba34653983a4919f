import { LIMITS } from './limits.js';
import { runMechanic } from './mechanic.js';
import type { Outcome } from './outcome.js';
import { within } from './signals.js';
import { Slots } from './slots.js';
import type { Workshop } from './workshop.js';

type Job = { id: string; abort: AbortController; done: Promise<unknown>; outcome?: Outcome; told: boolean };

/** The repair jobs of one conversation. A slow one goes on in the background. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();
  private readonly provider = new Slots(LIMITS.maxConcurrentModelCalls);
  constructor(private readonly workshop: Workshop) {}

  start(task: string): string {
    const id = `job-${this.jobs.size + 1}`;
    const abort = new AbortController();
    const tree = { workshop: this.workshop, provider: this.provider, modelCalls: 0, children: 0 };
    const done = runMechanic(task, tree, 1, abort.signal).then((outcome) => (job.outcome = outcome));
    const job: Job = { id, abort, done, told: false };
    this.jobs.set(id, job);
    return id;
  }

  /** Waits for a while. Giving up the wait leaves the job at work. */
  async wait(id: string, signal: AbortSignal): Promise<string> {
    const job = this.find(id);
    await within(signal, LIMITS.maxWait, 'The wait', () => job.done).catch(() => {});
    return this.tell(job);
  }

  async cancel(id: string): Promise<string> {
    const job = this.find(id);
    job.abort.abort(new Error('The job was cancelled.'));
    await job.done;
    return this.tell(job);
  }

  async stopAll(): Promise<void> {
    for (const job of this.jobs.values()) job.abort.abort(new Error('The user stopped the job.'));
    await Promise.all([...this.jobs.values()].map((job) => job.done));
  }

  list(): string {
    if (this.jobs.size === 0) return 'There are no sub-threads.';
    return JSON.stringify(
      [...this.jobs.values()].map(({ id, outcome }) => ({ id, status: outcome?.status ?? 'running' })),
    );
  }

  /** The outcomes that the dispatcher has not been given yet. */
  news(): string[] {
    return [...this.jobs.values()].filter((job) => job.outcome && !job.told).map((job) => this.tell(job));
  }

  private tell(job: Job): string {
    if (job.outcome) job.told = true;
    return JSON.stringify({ id: job.id, ...(job.outcome ?? { status: 'running' }) });
  }

  private find(id: string): Job {
    const job = this.jobs.get(id);
    if (!job) throw new Error(`There is no job ${id}.`);
    return job;
  }
}
