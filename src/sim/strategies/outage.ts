import { type Lane, lanes } from './lanes.ts';
import { randomTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

const DAY_MS = 86_400_000;

/**
 * A few operations in a row are far slower than usual, as when a service is down. That runs through
 * retries, and past deadlines that code keeps by reading the clock, which no timer gives away.
 */
export function outage(search: Search): Strategy {
  const { agenda, random } = search;
  const targets = new Targets(search);
  const laneOf = lanes(search);
  const outages = new Map<Lane, { left: number; extraMs: number }>();
  return {
    began(operation) {
      const lane = laneOf(operation);
      if (lane.untilVictim-- === 0) {
        const left = lane.sweep.pick([1, 2, 4, 8]);
        outages.set(lane, { left, extraMs: Math.round(random.logUniform(100, DAY_MS)) });
      }
      const outage = outages.get(lane);
      if (outage && outage.left-- > 0) targets.set(operation, operation.dueAt + outage.extraMs, 0);
      else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep: () => targets.beforeStep(),
  };
}
