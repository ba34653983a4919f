import type { Event, Operation } from '../events.ts';
import { Heap } from '../heap.ts';
import type { Random } from '../random.ts';
import { type Agenda, hold, type Profile, type Search } from './strategy.ts';

const MAX_DEADLINES = 8;
const PERSISTENT_SHARE = 0.25;
/** Just before a timer, at its instant on either side of it, and just after it. */
const AROUND = [
  { ms: -1, tie: 0 },
  { ms: 0, tie: -2 },
  { ms: 0, tie: 2 },
  { ms: 1, tie: 0 },
];

/** Ends operations at times that may be far off, without letting a loop that polls them run all that while. */
export class Targets {
  private readonly held = new Heap<Operation>();
  private readonly agenda: Agenda;
  private readonly random: Random;
  private readonly profile: Profile;
  private readonly patience: number;
  private giveUpAtFired = 0;
  private spareSteps: number;

  constructor({ agenda, random, profile }: Search) {
    this.agenda = agenda;
    this.random = random;
    this.profile = profile;
    this.spareSteps = profile.spareSteps;
    this.patience = Math.max(200, 4 * (profile.operations + profile.timers));
  }

  set(operation: Operation, at: number, tie: number): void {
    if (!this.held.first) this.giveUpAtFired = this.agenda.fired + this.patience;
    operation.tie = tie;
    hold(this.held, operation, at);
  }

  /** Aims at a pending timer, and says whether there was one. */
  aim(operation: Operation, chooser: Pick<Random, 'pick'>): boolean {
    const deadline = this.deadlineFor(operation, chooser);
    if (!deadline) return false;
    const { ms, tie } = chooser.pick(AROUND);
    this.set(operation, deadline.at + ms, tie);
    return true;
  }

  deadlineFor(operation: Operation, chooser: Pick<Random, 'pick'>): Event | undefined {
    const deadlines = this.someDeadlines();
    if (deadlines.length === 0) return undefined;
    // A timer that was set right beside the operation, or its task's first, is probably its own timeout.
    const beside = (timer: Event, order: number) => Math.abs(timer.order - order) === 1;
    const own = deadlines.filter(
      (timer) =>
        beside(timer, operation.order) ||
        beside(timer, operation.task.order) ||
        this.profile.setsTimer(operation.task, timer.ms),
    );
    return chooser.pick([...deadlines, ...own, ...own]);
  }

  beforeStep(): void {
    const { agenda, held } = this;
    for (let next = held.first; next; next = held.first) {
      if (next.at <= (agenda.queue.first?.at ?? Infinity)) agenda.place(next, next.at, next.tie);
      else if (agenda.fired > this.giveUpAtFired && !this.persists()) agenda.place(next, next.dueAt, 0);
      else return;
    }
  }

  /** Some runs wait much longer, once, so that a heartbeat does not hide a deadline. */
  private persists(): boolean {
    const { spareSteps } = this;
    this.spareSteps = 0;
    if (spareSteps === 0 || !this.random.chance(PERSISTENT_SHARE)) return false;
    this.giveUpAtFired += spareSteps;
    return true;
  }

  private someDeadlines(): Event[] {
    const { queue, newestTimer } = this.agenda;
    const { items } = queue;
    if (items.length <= MAX_DEADLINES) return items.filter(({ kind }) => kind === 'timer');
    const sample = Array.from({ length: MAX_DEADLINES }, () => this.random.pick(items));
    if (newestTimer && queue.has(newestTimer)) sample.push(newestTimer);
    return sample.filter(({ kind }) => kind === 'timer');
  }
}
