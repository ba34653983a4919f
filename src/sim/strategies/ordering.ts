import type { Operation } from '../events.ts';
import { Heap } from '../heap.ts';
import { hold, randomTie, type Search, type Strategy } from './strategy.ts';

/**
 * Ends operations in the order of their ranks, lowest first, and lets durations follow from that.
 * An operation never ends before its task's typical pace would have it, and a task that was held up
 * catches up afterwards. So the order changes freely while the run as a whole keeps its typical speed.
 */
export function ordering({ agenda, random }: Search, rank: (operation: Operation) => number): Strategy {
  const held = new Heap<Operation>();
  // In the other runs, whatever would typically end before a timer still does.
  const timersOvertake = random.chance(0.5);
  let leader: Operation | undefined;

  const leaderIsNext = () => leader?.done && (timersOvertake || agenda.queue.first === leader);

  return {
    began(operation) {
      const { task } = operation;
      operation.dueAt -= task.lagMs;
      task.lagMs = 0;
      hold(held, operation, rank(operation));
    },
    beforeStep() {
      while (held.first && !leaderIsNext()) {
        leader = held.first;
        agenda.place(leader, leader.dueAt, randomTie(random));
        leader.task.lagMs = leader.at - leader.dueAt;
      }
    },
  };
}
