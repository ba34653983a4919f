import type { Operation } from '../../history/history.ts';
import { type Host, newHost } from '../../history/verbatim.ts';
import type { Stage } from '../stage.ts';

export type Ending = 'done' | 'aborted' | 'crashed';

type Succeeded = NonNullable<Host['abortedLate']>[number];

export interface OperationPlan {
  /** Null: it hangs. */
  takesMs: number | null;
  task: string;
  key: string;
  /** The search leaves its duration alone. */
  fixed?: boolean;
  signal?: AbortSignal;
  ignoresCancel?: boolean;
  /** Ends even one that ignores its cancel. */
  dropped?: Promise<void>;
}

/** What a dead process gets for anything that it tries. Named so that no client retries it. */
export const dead: Error = Object.assign(new Error('The process has died.'), { name: 'AbortError' });

/** The target's process, from its start to a crash or the end of the run. */
export class Process {
  readonly stage: Stage;
  readonly log = newHost();
  alive = true;
  /** False once the run is over, when what still hangs stays open in the history. */
  recording = true;
  /** Another host took over while it was frozen. To the history it is dead, but it will wake. */
  deposed = false;
  /** While it is frozen: what is due to it. Timers come first, as they do in Node. */
  private held: Record<'timer' | 'other', (() => unknown)[]> | undefined;
  private readonly open = new Set<(how: Ending) => void>();

  /** What has succeeded, with the signal that nobody should abort any more. */
  private readonly succeeded: [what: Succeeded, signal: AbortSignal][] = [];
  /** By the call that asked for the launch. */
  readonly launchSignals = new Map<number, AbortSignal>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  get hasOpenOperations(): boolean {
    return this.open.size > 0;
  }

  get frozen(): boolean {
    return this.held !== undefined;
  }

  freeze(): void {
    this.held = { timer: [], other: [] };
  }

  /** Each thing that was held gets a step of its own, as it would have. */
  thaw(): void {
    const { timer = [], other = [] } = this.held ?? {};
    this.held = undefined;
    for (const due of [...timer, ...other]) this.stage.sim.tick(0, due);
  }

  whenAwake(act: () => unknown, kind: 'timer' | 'other' = 'other'): void {
    if (this.held) this.held[kind].push(act);
    else act();
  }

  noteEffect(what: string): void {
    if (this.deposed)
      this.stage.history.trespasses.push({
        at: this.stage.now(),
        what: `a host that had lost the conversation ${what}`,
      });
  }

  /** Lets an operation take its time, and records how it ends. */
  perform(operation: Operation, plan: OperationPlan, onEnd: (how: Ending) => void): void {
    const { stage } = this;
    const { takesMs, signal } = plan;
    const end = (how: Ending): void => {
      running?.cancel();
      signal?.removeEventListener('abort', abort);
      this.open.delete(end);
      if (this.recording) operation.ended = stage.now();
      onEnd(how);
    };
    const abort = (): void => {
      operation.aborted = stage.now();
      if (!plan.ignoresCancel) end('aborted');
      else plan.dropped?.then(() => this.open.has(end) && end('aborted'));
    };
    const done = (): void => this.whenAwake(() => this.open.has(end) && end('done'));
    const running =
      takesMs === null
        ? undefined
        : plan.fixed
          ? stage.sim.tick(takesMs, done)
          : stage.sim.start(takesMs, plan.task, plan.key, done);
    this.open.add(end);
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  }

  /** A framework may share one signal among all its work, so only the core's own are watched. */
  noteSuccess(what: Succeeded, signal: AbortSignal | undefined): void {
    if (signal?.aborted === false && this.stage.target.direct) this.succeeded.push([what, signal]);
  }

  kill(): void {
    this.log.abortedLate ??= this.succeeded.filter(([, signal]) => signal.aborted).map(([what]) => what);
    this.log.launchSignals ??= Array.from(this.launchSignals, ([call, { aborted, reason }]) => ({
      call,
      reason: aborted ? { name: reason?.name, message: reason?.message } : undefined,
    }));
    this.alive = false;
    for (const end of this.open) end('crashed');
  }
}
