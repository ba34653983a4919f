import type { Event, Operation, Task } from '../events.ts';
import type { Heap } from '../heap.ts';
import type { Random } from '../random.ts';
import type { DelaySweep } from './sweep.ts';

/** What a strategy sees of a run. */
export interface Agenda {
  readonly now: number;
  /** How many timers and operations have fired. */
  readonly fired: number;
  /** The pending timers, and the operations that have been placed. */
  readonly queue: Heap<Event>;
  /** The timer that was set last. It may be gone. */
  readonly newestTimer: Event | undefined;
  /** Decides when an operation ends. A time in the past means now. */
  place(operation: Operation, at: number, tie: number): void;
}

/** Chooses how long operations take, and their order in a tie. It cannot move a timer. */
export interface Strategy {
  /** Places the operation, or holds it to be placed before some later step. */
  began(operation: Operation): void;
  /** Must not leave the queue empty while it holds an operation. */
  beforeStep?(): void;
}

/** All that decides a run: a strategy for its operations, and the ties of its timers. */
export interface Policy extends Strategy {
  /** Always the same for one length: Node keeps such timers in order, and promises nothing of the rest. */
  timerTie(ms: number): number;
}

/** About how much fires in a typical run. It sharpens the search, and may be wrong. */
export interface Profile {
  /** How many steps a run may add, to reach a deadline that lies beyond a loop. */
  spareSteps: number;
  /** At least 1. */
  readonly operations: number;
  readonly timers: number;
  /** How many timers are set, but cleared before they fire. At least 1. */
  readonly timeouts: number;
  operationsOf(task: Task): number;
  /** The length of the timer that is set when this operation ends, or 0. */
  timerAfter(operation: Operation): number;
  /** Whether a timer of this length is set when some operation of the task ends. */
  setsTimer(task: Task, ms: number): boolean;
}

/** What a searching strategy is made from. */
export interface Search {
  agenda: Agenda;
  random: Random;
  sweep: DelaySweep;
  profile: Profile;
}

/** Parks an operation in a strategy's own heap, lowest rank first. Cancelling or placing it takes it out. */
export function hold(heap: Heap<Operation>, operation: Operation, rank: number): void {
  operation.at = rank;
  operation.heap = heap;
  heap.add(operation);
}

export const randomTie = (random: Random): number => random.below(7) - 3;
