import type { Operation } from '../events.ts';
import { randomTie, type Search, type Strategy } from './strategy.ts';

/** Choosing takes a pass over all that are held. Any more than this take their typical time. */
const MAX_HELD = 16;

/**
 * Makes every interleaving equally likely, by choosing each task in proportion to the operations that it
 * has left (the uniform random walk of Zhao et al., "Selectively Uniform Concurrency Testing", 2025).
 * Here the timers count as one more task, so operations are hurried or held to either side of them.
 */
export function uniform({ agenda, random, sweep, profile }: Search): Strategy {
  let held: Operation[] = [];
  let leader: Operation | undefined;
  // Past this, a loop that only a timer ends is left to reach it.
  let allowance = 2 * profile.operations + 4;
  let timersLeft: number | undefined;

  function choose(): void {
    const next = agenda.queue.first;
    const timer = next?.kind === 'timer' ? next : undefined;
    // In half the runs, some of the timeouts that are usually cleared get their turn too.
    const { timers, timeouts } = profile;
    if (timer) timersLeft ??= timers + Math.max(0, sweep.below(2 * timeouts) - timeouts + 1);
    const weights = held.map(({ task }) => 1 + Math.max(0, profile.operationsOf(task) - task.operations));
    if (timer && timersLeft) weights.push(timersLeft);
    [leader] = held.splice(sweep.weighted(weights), 1);
    if (leader) agenda.place(leader, Math.min(leader.dueAt, (timer?.at ?? Infinity) - 1), randomTie(random));
    else timersLeft = (timersLeft as number) - 1;
  }

  return {
    began(operation) {
      if (allowance-- > 0 && held.length < MAX_HELD) held.push(operation);
      else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep() {
      if (leader?.done || held.length === 0) return;
      held = held.filter(({ done }) => done);
      if (held.length > 0) choose();
    },
  };
}
