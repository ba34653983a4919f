import { once } from 'node:events';
import type { Assignment, Runner } from '../../core/ports/runner.ts';

/** Like a process that has printed its answer and never exits, unless its host is `gone`. */
export function lingering(runner: Runner, lingers: (task: string) => boolean, gone: AbortSignal): Runner {
  async function linger(assignment: Assignment) {
    const signal = AbortSignal.any([assignment.signal, gone]);
    const answer = await runner.run(assignment);
    if (!signal.aborted) await once(signal, 'abort');
    signal.throwIfAborted();
    return answer;
  }
  return {
    ...runner,
    run: (assignment) => (lingers(assignment.task) ? linger(assignment) : runner.run(assignment)),
  };
}
