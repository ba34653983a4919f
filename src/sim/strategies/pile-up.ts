import { lanes } from './lanes.ts';
import { randomTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

const HOUR_MS = 3_600_000;

/**
 * One operation of each lane stalls, and all of them end at one instant, in any order, as when a service that
 * they share comes back. That brings together steps which are usually far apart, often after a timeout has fired.
 */
export function pileUp(search: Search): Strategy {
  const { agenda, random } = search;
  const targets = new Targets(search);
  const laneOf = lanes(search);
  const backAt = Math.round(random.logUniform(1_000, HOUR_MS));
  return {
    began(operation) {
      const stalls = laneOf(operation).untilVictim-- === 0 && operation.dueAt < backAt;
      // Ties are drawn from a wide range, since equal ones keep their usual order.
      if (stalls) targets.set(operation, backAt, random.below(64) - 32);
      else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep: () => targets.beforeStep(),
  };
}
