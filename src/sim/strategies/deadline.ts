import type { Operation, Task } from '../events.ts';
import { type Lane, lanes } from './lanes.ts';
import { randomTie, type Search, type Strategy } from './strategy.ts';
import { Targets } from './targets.ts';

/** Aims each lane's victim at a deadline. The other operations take their typical time. */
export function deadline(search: Search): Strategy {
  const { agenda, random, profile } = search;
  const targets = new Targets(search);
  const laneOf = lanes(search);
  const toAim: [Operation, Lane][] = [];
  /** What becomes of the operations that follow a victim in its task. */
  const sequels = new Map<Task, (operation: Operation) => void>();
  const leave = (operation: Operation) => agenda.place(operation, operation.dueAt, randomTie(random));

  function aim(victim: Operation, lane: Lane): void {
    const { sweep } = lane;
    const { task } = victim;
    const nextTimerMs = profile.timerAfter(victim);
    const meeting = nextTimerMs > 0 && sweep.below(4) === 0 && targets.deadlineFor(victim, sweep);
    if (meeting) {
      // The timer that the victim's end will set falls with this one, and the task is slow enough to see both fire.
      targets.set(victim, meeting.at - nextTimerMs, 0);
      const pastBoth = meeting.at + 1;
      sequels.set(task, (next) => targets.set(next, Math.max(next.dueAt, pastBoth), 0));
    } else if (!targets.aim(victim, sweep)) {
      // With no timer about, the lane's next operation takes its place.
      leave(victim);
      lane.untilVictim = 0;
    } else if (random.chance(0.5)) {
      // The rest of its task takes no time, so that the task as a whole ends there too.
      sequels.set(task, (next) => (victim.placed ? agenda.place(next, agenda.now, victim.tie) : leave(next)));
    }
  }

  return {
    began(operation) {
      const { task, ordinal } = operation;
      const lane = laneOf(operation);
      const sequel = sequels.get(task);
      if (lane.untilVictim-- === 0) toAim.push([operation, lane]);
      else if (sequel && ordinal <= profile.operationsOf(task)) sequel(operation);
      else leave(operation);
    },
    beforeStep() {
      if (toAim.length > 0) for (const [victim, lane] of toAim.splice(0)) if (victim.done) aim(victim, lane);
      targets.beforeStep();
    },
  };
}
