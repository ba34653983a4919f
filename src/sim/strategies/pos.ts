import { ordering } from './ordering.ts';
import type { Search, Strategy } from './strategy.ts';

/**
 * Partial-order sampling (Yuan, Yang and Gu, "Partial Order Aware Concurrency Sampling", 2018): every
 * operation gets a random priority of its own. This is the basic form, as we cannot see which ones conflict.
 */
export function pos(search: Search): Strategy {
  const { agenda, random, profile } = search;
  // Priorities age, so that a polling loop cannot starve what it polls.
  const patience = Math.max(64, 8 * profile.operations);
  return ordering(search, () => random.fraction() + agenda.fired / patience);
}
