import { inspect } from 'node:util';
import type { Heap, Ranked } from './heap.ts';

/** Anything that a step can fire. */
export interface Event extends Ranked {
  readonly kind: 'operation' | 'timer' | 'tick';
  /** What a report calls it. */
  readonly name: string;
  /** A timer's length, or an operation's typical one. */
  readonly ms: number;
  fire(): void;
  /** Only timers have this. */
  hasRef?(): boolean;
}

/** An actor whose operations mostly come one after another. */
export interface Task {
  readonly name: string;
  /** The `order` of its first operation. */
  readonly order: number;
  /** How many operations it has begun. */
  operations: number;
  /** These two are the strategy's to use. */
  priority: number;
  lagMs: number;
}

/** Something that takes a time of the strategy's choosing. */
export class Operation implements Event {
  at = 0;
  tie = 0;
  order: number;
  index = 0;
  readonly kind = 'operation';
  readonly ms: number;
  readonly task: Task;
  /** Its number within its task, from 1. */
  readonly ordinal: number;
  readonly startedAt: number;
  /** When it would end if nothing held it up. */
  dueAt: number;
  /** Whether `at` and `tie` are decided. Until then the strategy may rank it by them. */
  placed = false;
  /** Where it waits: in the timeline's queue or in a strategy's. */
  heap: Heap<Event> | undefined = undefined;
  /** Gone once the operation has ended or was cancelled. */
  done: (() => void) | undefined;
  private readonly givenKey: string | undefined;
  private readonly owner: OperationOwner;

  constructor(owner: OperationOwner, ms: number, task: Task, key: string | undefined, done: () => void) {
    this.order = owner.nextOrder++;
    this.ms = ms;
    this.task = task;
    this.ordinal = ++task.operations;
    this.startedAt = owner.now;
    this.dueAt = owner.now + ms;
    this.done = done;
    this.givenKey = key;
    this.owner = owner;
  }

  get name(): string {
    return this.task.name;
  }

  get key(): string {
    return this.givenKey ?? delayKey(this.task.name, this.ordinal);
  }

  fire(): void {
    const done = this.done as () => void;
    this.done = undefined;
    done();
  }

  cancel(): void {
    if (!this.done) return;
    this.done = undefined;
    this.owner.withdraw(this);
  }
}

interface OperationOwner {
  readonly now: number;
  nextOrder: number;
  withdraw(operation: Operation): void;
}

export const DEFAULT_TASK = 'main';

export const delayKey = (task: string, ordinal: number): string => `${task}#${ordinal}`;

export function wholeMs(ms: number): number {
  if (typeof ms === 'number' && ms >= 0 && ms <= Number.MAX_SAFE_INTEGER) return Math.round(ms);
  throw new RangeError(`A duration must be a finite number of milliseconds, 0 or more, not ${inspect(ms)}.`);
}

/** As in Node, a length that is not between 1 ms and about 25 days means 1 ms. */
export function timerMs(requested: unknown): number {
  const ms = Number(requested);
  return ms >= 1 && ms <= 2 ** 31 - 1 ? Math.trunc(ms) : 1;
}
