import type { Event } from '../events.ts';
import { Context } from '../leaks.ts';
import type { VirtualClock } from '../virtual-clock.ts';

export type Callback = (...args: unknown[]) => void;

/** Far above Node's own ids, so that a number names either a real timer or one of these. */
const FIRST_ID = 1e12;
const byId = new WeakMap<VirtualClock, Map<number, Timeout>>();
/** Runs make timers by the thousand and seldom ask for an id, so a timer has no field for one. */
const ids = new WeakMap<Timeout, number>();

/**
 * What the virtual `setTimeout`, `setInterval` and `setImmediate` return. It belongs to one run.
 * Like Node's own, it is the async resource of its callback, which keeps `AsyncLocalStorage`.
 */
export class Timeout extends Context implements Event {
  at = 0;
  tie = 0;
  order = 0;
  index = 0;
  readonly ms: number;
  readonly name: 'setTimeout' | 'setInterval' | 'setImmediate';
  private referenced = true;
  private readonly timeline: VirtualClock;
  /** Gone once the timer is cleared. */
  private callback: Callback | undefined;
  /** Gone once the timer is over. As in Node, a `refresh` then gives it the context of its caller. */
  private scope: Context | undefined = this;

  constructor(
    timeline: VirtualClock,
    name: Timeout['name'],
    ms: number,
    callback: Callback,
    args: unknown[],
  ) {
    super();
    this.ms = ms;
    this.name = name;
    this.timeline = timeline;
    this.callback = args.length > 0 ? callback.bind(this, ...args) : callback;
    timeline.arm(this);
  }

  static find(timeline: VirtualClock, id: number): Timeout | undefined {
    return byId.get(timeline)?.get(id);
  }

  get kind(): 'timer' {
    return 'timer';
  }

  fire(): void {
    const { order } = this;
    if (this.name === 'setInterval') this.refresh();
    this.scope?.runInAsyncScope(this.callback as Callback, this);
    const isRearmed = this.order !== order;
    if (!isRearmed) this.scope = undefined;
  }

  refresh(): this {
    if (!this.callback) return this;
    this.scope ??= new Context();
    this.timeline.disarm(this);
    this.timeline.arm(this);
    return this;
  }

  close(): this {
    this.timeline.disarm(this);
    this.callback = undefined;
    return this;
  }

  /** An unreferenced timer still fires, as it would in a server that something else keeps alive. */
  unref(): this {
    this.referenced = false;
    return this;
  }

  ref(): this {
    this.referenced = true;
    return this;
  }

  hasRef(): boolean {
    return this.referenced;
  }

  [Symbol.toPrimitive](): number {
    const timers = byId.get(this.timeline) ?? new Map<number, Timeout>();
    const id = ids.get(this) ?? FIRST_ID + timers.size;
    ids.set(this, id);
    byId.set(this.timeline, timers.set(id, this));
    return id;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
