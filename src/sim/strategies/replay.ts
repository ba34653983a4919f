import { timerKey } from '../choices.ts';
import { wholeMs } from '../events.ts';
import type { Plan } from '../types.ts';
import type { Agenda, Strategy } from './strategy.ts';

/** Follows a plan. What the plan leaves out takes its typical time, first in, first out. */
export function replay(agenda: Agenda, plan: Plan | undefined): Strategy {
  return {
    began(operation) {
      const choice = plan?.[operation.key];
      agenda.place(operation, agenda.now + wholeMs(choice?.takes ?? operation.ms), choice?.tie ?? 0);
    },
    timerTie: (ms) => plan?.[timerKey(ms)]?.tie ?? 0,
  };
}
