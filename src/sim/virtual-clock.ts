import { Choices } from './choices.ts';
import type { Errands } from './errands.ts';
import { type Event, Operation, type Task, wholeMs } from './events.ts';
import { Heap, precedes } from './heap.ts';
import type { PendingTimers, RunState } from './run-state.ts';
import type { Agenda, Policy } from './strategies/strategy.ts';
import type { Cancellable, RunOptions } from './types.ts';

/** One run's clock and everything that is scheduled on it. */
export class VirtualClock implements Agenda, PendingTimers {
  now = 0;
  nextOrder = 0;
  fired = 0;
  ties = 0;
  newestTimer: Event | undefined;
  /** Made at the first errand, which most runs never have. */
  errands: Errands | undefined;
  readonly queue = new Heap<Event>();
  readonly choices: Choices;
  readonly progress: RunState;
  private readonly ticks = new Heap<Event>();
  private readonly tasks = new Map<string, Task>();
  private readonly policy: Policy;
  private readonly observe: RunOptions['observe'];
  pendingTimers = 0;
  /** Events with a lower `order` were already waiting when the latest step began. */
  private orderAtStep = 0;
  /** The highest tie of the current instant. */
  private lastTie = 0;
  /** The time and `nextOrder` of the latest step that was not a tick, for counting ties. */
  private takenAt = -1;
  private orderAtTake = 0;

  constructor(progress: RunState, policy: (agenda: Agenda) => Policy, observe: RunOptions['observe']) {
    this.progress = progress;
    this.observe = observe;
    this.policy = policy(this);
    this.choices = new Choices(this.policy);
  }

  start(typicalMs: number, taskName: string, key: string | undefined, done: () => void): Operation {
    let task = this.tasks.get(taskName);
    if (!task) {
      task = { name: taskName, order: this.nextOrder, operations: 0, priority: 0, lagMs: 0 };
      this.tasks.set(taskName, task);
    }
    const operation = new Operation(this, wholeMs(typicalMs), task, key, done);
    this.progress.operationBegan();
    if (this.choices.full) this.place(operation, operation.dueAt, 0);
    else this.policy.began(operation);
    this.choices.note(operation);
    return operation;
  }

  place(operation: Operation, at: number, tie: number): void {
    operation.heap?.remove(operation);
    operation.at = Math.max(at, this.now);
    operation.tie = tie;
    // A replay queues the operation from its start, so it must rank behind all that has fired since.
    if (at <= this.now && operation.order < this.orderAtStep) operation.tie = ++this.lastTie;
    operation.placed = true;
    operation.heap = this.queue;
    this.queue.add(operation);
  }

  withdraw(operation: Operation): void {
    operation.heap?.remove(operation);
    if (!operation.placed) operation.at = this.now;
    this.progress.pendingOperations--;
  }

  arm(timer: Event): void {
    timer.at = this.now + timer.ms;
    timer.tie = this.choices.timerTie(timer.ms);
    timer.order = this.nextOrder++;
    this.pendingTimers++;
    this.newestTimer = timer;
    this.queue.add(timer);
  }

  /** Does nothing to a timer that has fired or was cleared. */
  disarm(timer: Event): void {
    if (!this.queue.has(timer)) return;
    this.pendingTimers--;
    this.queue.remove(timer);
  }

  countReferenced(): number {
    return this.queue.items.filter((event) => event.hasRef?.()).length;
  }

  tick(ms: number, fire: () => void): Cancellable {
    const at = this.now + wholeMs(ms);
    const tick: Event = { at, tie: 0, order: this.nextOrder++, index: 0, kind: 'tick', name: '', ms, fire };
    const { ticks } = this;
    ticks.add(tick);
    return {
      cancel() {
        if (ticks.has(tick)) ticks.remove(tick);
      },
    };
  }

  /** A file is slower than a reply that is already due, so the operations of this instant end before it does. */
  get waitsForErrand(): boolean {
    if (!this.errands?.waiting) return false;
    const due = this.queue.first;
    return this.progress.end !== undefined || due?.kind !== 'operation' || due.at > this.now;
  }

  /** Fires at most one event. */
  step(): void {
    this.policy.beforeStep?.();
    const tick = this.ticks.first;
    let event = this.queue.first;
    if (tick && (!event || precedes(tick, event))) event = tick;
    if (!this.progress.step(event !== undefined, this) || !event) return;

    if (event.kind === 'tick') {
      this.ticks.remove(event);
      this.progress.tickFired();
    } else this.take(event);
    this.lastTie = event.at === this.now ? Math.max(this.lastTie, event.tie) : event.tie;
    // It is whole already. This has V8 hold it as an integer, which saves an allocation for each timer.
    this.now = Math.trunc(event.at);
    this.orderAtStep = this.nextOrder;
    try {
      event.fire();
    } catch (error) {
      this.progress.unhandled.push(error);
    }
  }

  private take(event: Event): void {
    if (event.kind === 'timer') {
      this.disarm(event);
      this.progress.timerFired(event.at, event.hasRef?.() === true);
    } else {
      this.queue.remove(event);
      this.progress.pendingOperations--;
    }
    if (event.at === this.takenAt && event.order < this.orderAtTake) this.ties++;
    this.takenAt = event.at;
    this.orderAtTake = this.nextOrder;
    this.fired++;
    this.observe?.(event, this, this.progress.returnedAtStep !== undefined);
  }
}
