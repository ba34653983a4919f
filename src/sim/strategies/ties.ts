import { randomTie, type Search, type Strategy } from './strategy.ts';

/** Keeps the typical durations and shuffles ties, since figures that people write are round and coincide. */
export function ties({ agenda, random }: Search): Strategy {
  return {
    began: (operation) => agenda.place(operation, operation.dueAt, randomTie(random)),
  };
}
