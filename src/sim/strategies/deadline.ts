import type { Operation } from '../events.ts';
import { randomTie, randomTimerTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

/** Aims a single operation at a deadline and leaves the rest alone, so that the run gets that far. */
export function deadline(search: Search): Strategy {
  const { agenda, random, sweep, profile } = search;
  const targets = new Targets(search);
  let untilVictim = sweep.below(profile.operations);
  let victim: Operation | undefined;
  let aimed = false;
  // In half the runs the rest of its task takes no time, so that the task as a whole ends there too.
  const endsTask = random.chance(0.5);
  return {
    began(operation) {
      const { task, ordinal } = operation;
      if (untilVictim-- === 0) victim = operation;
      else if (endsTask && victim?.placed && task === victim.task && ordinal <= profile.operationsOf(task)) {
        agenda.place(operation, agenda.now, victim.tie);
      } else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep() {
      if (victim?.done && !aimed && !targets.aim(victim, sweep)) agenda.place(victim, victim.dueAt, 0);
      aimed = victim !== undefined;
      targets.beforeStep();
    },
    timerTie: randomTimerTie(random),
  };
}
