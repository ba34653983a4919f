import { timerKey } from '../choices.ts';
import { wholeMs } from '../events.ts';
import type { Plan } from '../types.ts';
import type { Agenda, Policy } from './strategy.ts';

/** Follows a plan. What the plan leaves out takes its typical time, first in, first out. */
export function replay(agenda: Agenda, plan: Plan | undefined): Policy {
  const timerTies = new Map<number, number>();
  return {
    began(operation) {
      const choice = plan?.[operation.key];
      agenda.place(operation, agenda.now + wholeMs(choice?.takes ?? operation.ms), choice?.tie ?? 0);
    },
    timerTie(ms) {
      if (!plan) return 0;
      if (!timerTies.has(ms)) timerTies.set(ms, plan[timerKey(ms)]?.tie ?? 0);
      return timerTies.get(ms) as number;
    },
  };
}
