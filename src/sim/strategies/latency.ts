import type { Operation } from '../events.ts';
import { randomTie, randomTimerTie, type Search, type Strategy } from './strategy.ts';

const OFFSETS_MS = [-1, 0, 0, 1];
const FASTEST = 1 / 8;

/** Log-uniform latencies, some of them aimed at a pending deadline or 1 ms to either side of it. */
export function latency({ agenda, random, horizon }: Search): Strategy {
  const spread = random.pick([1.5, 3, 8, 30]);
  // At most half are aimed, so that the others keep a loop moving towards the timer that ends it.
  const aimRate = Math.min(0.5, random.pick([0, 1, 3]) / horizon);
  const toAim: Operation[] = [];

  function scatter(operation: Operation): void {
    const takes = Math.ceil(operation.ms * random.logUniform(Math.max(FASTEST, 1 / spread), spread));
    agenda.place(operation, agenda.now + takes, randomTie(random));
  }

  function aim(operation: Operation): void {
    const { items } = agenda.queue;
    for (let tries = Math.min(8, 2 * items.length); tries > 0; tries--) {
      const { kind, at } = random.pick(items);
      if (kind !== 'timer') continue;
      agenda.place(operation, at + random.pick(OFFSETS_MS), random.pick([-2, 2]));
      return;
    }
    scatter(operation);
  }

  return {
    began(operation) {
      // Aiming waits for the end of the step, since a timeout is often set just after what it guards.
      if (random.chance(aimRate)) toAim.push(operation);
      else scatter(operation);
    },
    beforeStep() {
      for (let operation = toAim.pop(); operation; operation = toAim.pop())
        if (operation.done) aim(operation);
    },
    timerTie: randomTimerTie(random),
  };
}
