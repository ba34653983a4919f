import type { Operation } from '../events.ts';
import { randomTie, randomTimerTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

/** Aims a single operation at a deadline and leaves the rest alone, so that the run gets that far. */
export function deadline(search: Search): Strategy {
  const { agenda, random, sweep, profile } = search;
  const targets = new Targets(search);
  let untilVictim = sweep.below(profile.operations);
  let victim: Operation | undefined;
  return {
    began(operation) {
      if (untilVictim-- === 0) victim = operation;
      else agenda.place(operation, operation.dueAt, randomTie(random));
    },
    beforeStep() {
      if (victim?.done && !targets.aim(victim, sweep)) agenda.place(victim, victim.dueAt, 0);
      victim = undefined;
      targets.beforeStep();
    },
    timerTie: randomTimerTie(random),
  };
}
