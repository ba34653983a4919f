import { ordering } from './ordering.ts';
import type { Search, Strategy } from './strategy.ts';

/**
 * PCT (Burckhardt et al., "A Randomized Scheduler with Probabilistic Guarantees of Finding Bugs", 2010).
 * Tasks get random priorities, and at `depth - 1` points the running task drops below all others.
 * Unlike there, a task also drops after a long turn, so that a polling loop cannot starve what it polls.
 */
export function pct(search: Search, depth: number): Strategy {
  const { random, sweep, profile } = search;
  const changePoints = Array.from({ length: depth - 1 }, () => sweep.below(profile.operations));
  const longestTurn = Math.max(32, 2 * profile.operations);
  let begun = 0;
  let lowest = 1;
  return ordering(search, ({ task, ordinal }) => {
    if (ordinal === 1) task.priority = random.fraction();
    if (changePoints.includes(begun++) || ordinal % longestTurn === 0) task.priority = ++lowest;
    // A task may have several operations at once, and those end in any order.
    return task.priority + random.fraction() * 1e-9;
  });
}
