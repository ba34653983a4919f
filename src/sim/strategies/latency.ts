import type { Operation } from '../events.ts';
import { randomTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

const FASTEST = 1 / 6;

/** Log-uniform latencies, some of them aimed at a pending deadline or 1 ms to either side of it. */
export function latency(search: Search): Strategy {
  const { agenda, random, profile } = search;
  const spread = random.pick([1.5, 3, 8, 30]);
  // At most half are aimed, so that the others keep a loop moving towards the timer that ends it.
  const aimRate = Math.min(0.5, random.pick([0, 1, 3]) / profile.operations);
  const targets = new Targets(search);
  const toAim: Operation[] = [];

  function scatter(operation: Operation): void {
    const takes = Math.ceil(operation.ms * random.logUniform(Math.max(FASTEST, 1 / spread), spread));
    agenda.place(operation, agenda.now + takes, randomTie(random));
  }

  return {
    began(operation) {
      // Aiming waits for the end of the step, since a timeout is often set just after what it guards.
      if (random.chance(aimRate)) toAim.push(operation);
      else scatter(operation);
    },
    beforeStep() {
      for (let operation = toAim.pop(); operation; operation = toAim.pop()) {
        if (operation.done && !targets.aim(operation, random)) scatter(operation);
      }
      targets.beforeStep();
    },
  };
}
