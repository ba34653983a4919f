import { resolveLimits } from '../../core/limits.ts';
import type { DraftTurn } from './turns.ts';

const STALL_MS = resolveLimits().firstUpdateTimeout ?? 0;

/** One turn that goes wrong as `attempt` did, and then goes as `retry` did. The two share one duration. */
function merged(attempt: DraftTurn, retry: DraftTurn): DraftTurn {
  const { takes: attemptMs = 0, fault: earlierFault, times = 1 } = attempt.turn;
  const { takes: retryMs } = retry.turn;
  const cutOff = attempt.unfinished === 'cut-off';
  // An attempt that was cut off after longer than its retry needed is taken for a hang, if it had not yet stalled.
  const hung = cutOff && attemptMs > (retryMs ?? 0) && attemptMs <= STALL_MS + 1;
  const faulty = (earlierFault ? times : 0) + Number(hung) + Number(retry.unfinished === 'fault');
  const turn = {
    ...retry.turn,
    takes: cutOff && !hung ? Math.max(attemptMs, retryMs ?? 0) : (retryMs ?? attempt.turn.takes),
    fault: earlierFault ?? (hung ? 'hang' : retry.turn.fault),
    times: faulty > 1 ? faulty : undefined,
  };
  const guesses =
    attempt.unfinished === 'wrap-up'
      ? []
      : ['this turn was tried again later, and its attempts share one duration.'];
  return { ...retry, turn, guesses: [...guesses, ...retry.guesses] };
}

/** One script from an agent's legs or rounds. A turn that one left unfinished is the first of the next. */
export function joinLegs(legs: DraftTurn[][]): DraftTurn[] {
  const script: DraftTurn[] = [];
  for (const draft of legs.flat()) {
    const attempt = script.at(-1)?.unfinished ? script.pop() : undefined;
    script.push(attempt ? merged(attempt, draft) : draft);
  }
  return script;
}
