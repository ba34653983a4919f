import { randomTie, randomTimerTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

const DAY_MS = 86_400_000;

/**
 * A few operations in a row are far slower than usual, as when a service is down. That runs through
 * retries, and past deadlines that code keeps by reading the clock, which no timer gives away.
 */
export function outage(search: Search): Strategy {
  const { agenda, random, sweep, profile } = search;
  const targets = new Targets(search);
  const first = sweep.below(profile.operations);
  const last = first + sweep.pick([0, 1, 3, 7]);
  const extraMs = Math.round(random.logUniform(100, DAY_MS));
  let begun = 0;
  return {
    began(operation) {
      const index = begun++;
      if (index >= first && index <= last) targets.set(operation, operation.dueAt + extraMs, 0);
      else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep: () => targets.beforeStep(),
    timerTie: randomTimerTie(random),
  };
}
