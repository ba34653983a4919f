import fc from 'fast-check';
import type { Scheduler } from './engine.ts';

// Few and round, so that ties are common.
const ms = fc.constantFrom(0, 1, 5, 10, 10, 20, 100);
const kind = fc.constantFrom('delay', 'sleep', 'guarded', 'streamed', 'abandoned', 'refreshed');

/** Concurrent tasks that mix operations, timers, ticks and cancellations. */
export const programs = fc.array(fc.array(fc.record({ kind, ms, otherMs: ms }), { maxLength: 6 }), {
  minLength: 1,
  maxLength: 5,
});

type Program = typeof programs extends fc.Arbitrary<infer T> ? T : never;

/** Runs a program, and returns all that happened with its time. */
export async function runProgram(sim: Scheduler, program: Program, untilIdle: boolean): Promise<string[]> {
  const log: string[] = [];
  const note = (what: string) => log.push(`${what} at ${sim.now}`);

  function act(
    { kind, ms, otherMs }: Program[number][number],
    task: string,
    key: string,
    end: (...ignored: unknown[]) => void,
  ) {
    if (kind === 'delay') sim.delay(ms, task).then(end);
    else if (kind === 'sleep') setTimeout(end, ms);
    else if (kind === 'abandoned') {
      sim.start(ms, task, key, () => note(`${key} late`));
      end();
    } else if (kind === 'refreshed') {
      const timer = setTimeout(end, otherMs + 1);
      sim.start(ms, task, key, () => timer.refresh());
    } else if (kind === 'streamed') {
      const beat = sim.tick(otherMs, () => note(`${key} beat`));
      sim.start(ms, task, key, () => end(beat.cancel()));
    } else {
      const operation = sim.start(ms, task, key, () => end(clearTimeout(timer)));
      const timer = setTimeout(() => end(operation.cancel(), note(`${key} timed out`)), otherMs);
    }
  }

  await Promise.all(
    program.map(async (actions, task) => {
      for (const [index, action] of actions.entries()) {
        const key = `${task}.${index}`;
        await new Promise((resolve) => act(action, `task ${task}`, key, resolve));
        note(`${key} ${Math.random()}`);
      }
    }),
  );
  if (untilIdle) note(JSON.stringify(await sim.idle()));
  return log;
}
