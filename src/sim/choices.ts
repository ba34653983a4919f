import type { Operation } from './events.ts';
import type { Policy } from './strategies/strategy.ts';
import type { Plan } from './types.ts';

const MAX_OPERATIONS = 200_000;
const MAX_REPEATS = 100_000;

export const timerKey = (ms: number): string => `timer ${ms}ms`;

/**
 * The one record of what a run decided, whichever strategy decided it. It holds outcomes, not the
 * strategy's draws, so replay and shrinking need no strategy, and leaving a choice out makes it dull.
 */
export class Choices {
  private readonly operations: Operation[] = [];
  /** Of the timers that were given a tie. Few runs are asked for their plan, so repeats are seldom dropped. */
  private timerLengths: number[] = [];
  private dropRepeatsAt = MAX_REPEATS;
  private readonly policy: Policy;

  constructor(policy: Policy) {
    this.policy = policy;
  }

  /** Later operations take their typical time, so that an endless run meets the step cap before memory ends. */
  get full(): boolean {
    return this.operations.length >= MAX_OPERATIONS;
  }

  note(operation: Operation): void {
    const { placed, at, tie, startedAt, ms } = operation;
    if (!placed || at !== startedAt + ms || tie !== 0) this.operations.push(operation);
  }

  timerTie(ms: number): number {
    const tie = this.policy.timerTie(ms);
    if (tie !== 0 && this.timerLengths.push(ms) >= this.dropRepeatsAt) this.dropRepeats();
    return tie;
  }

  private dropRepeats(): void {
    this.timerLengths = [...new Set(this.timerLengths)];
    this.dropRepeatsAt = 2 * this.timerLengths.length + MAX_REPEATS;
  }

  plan(endedAt: number): Plan {
    const entries: [string, Plan[string]][] = [];
    for (const operation of this.operations) {
      const takes = duration(operation, endedAt);
      const choice: Plan[string] = {};
      if (takes !== operation.ms) choice.takes = takes;
      if (operation.placed && operation.tie !== 0) choice.tie = operation.tie;
      if (Object.keys(choice).length > 0) entries.push([operation.key, choice]);
    }
    this.dropRepeats();
    for (const ms of this.timerLengths) entries.push([timerKey(ms), { tie: this.policy.timerTie(ms) }]);
    return Object.fromEntries(entries);
  }

  typicalMs(): Map<string, number> {
    return new Map(this.operations.map(({ key, ms }) => [key, ms]));
  }
}

function duration({ placed, done, at, startedAt, ms }: Operation, endedAt: number): number {
  if (placed) return at - startedAt;
  // It was still undecided when it was cancelled or the run ended, so it only has to outlast that instant.
  return Math.max(ms, (done ? endedAt : at) + 1 - startedAt);
}
