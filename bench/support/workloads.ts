import { Subject } from 'rxjs';

/** How a contender makes a workload wait, and sets the timers that never fire. */
export interface Waits {
  latency(ms: number, task: string): Promise<unknown>;
  setTimeout(fire: () => void, ms: number): unknown;
  clearTimeout(timer: never): void;
}

export interface Workload {
  children: number;
  calls: number;
  /** Timers that each child keeps pending, beside its current call's latency and timeout. */
  guards: number;
}

export const WORKLOADS = {
  small: { children: 4, calls: 10, guards: 0 },
  long: { children: 1, calls: 8036, guards: 0 },
  large: { children: 1000, calls: 10, guards: 8 },
} satisfies Record<string, Workload>;

const HOUR_MS = 3_600_000;

async function callModel(waits: Waits, task: string, ms: number, parent: AbortSignal): Promise<void> {
  const controller = new AbortController();
  const abort = controller.abort.bind(controller, 'stopped');
  parent.addEventListener('abort', abort);
  const timeout = waits.setTimeout(abort, HOUR_MS);
  try {
    await waits.latency(ms, task);
  } finally {
    waits.clearTimeout(timeout as never);
    parent.removeEventListener('abort', abort);
  }
}

async function runChild(
  waits: Waits,
  workload: Workload,
  child: number,
  events: Subject<string>,
): Promise<void> {
  const controller = new AbortController();
  const task = `child ${child}`;
  const guards = Array.from({ length: workload.guards }, (_, guard) =>
    waits.setTimeout(() => controller.abort('late'), (24 + guard) * HOUR_MS),
  );
  events.next('started');
  for (let call = 0; call < workload.calls; call++) {
    await callModel(waits, task, 200 + ((child * 37 + call * 101) % 1800), controller.signal);
    events.next('answered');
  }
  for (const guard of guards) waits.clearTimeout(guard as never);
  events.next('ended');
}

/** Each model call has a timeout that is cleared and a linked AbortController, and events go through rxjs. */
export async function runWorkload(waits: Waits, workload: Workload): Promise<void> {
  const events = new Subject<string>();
  let answers = 0;
  events.subscribe((event) => {
    if (event === 'answered') answers++;
  });
  await Promise.all(
    Array.from({ length: workload.children }, (_, child) => runChild(waits, workload, child, events)),
  );
  if (answers !== workload.children * workload.calls) throw new Error('The workload did not finish.');
}
