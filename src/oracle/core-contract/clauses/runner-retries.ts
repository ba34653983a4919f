import { formatTime } from '../../../history/clock.ts';
import { isRemade } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { runnerOf } from '../../../history/work.ts';
import { agentOf } from '../../clause.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';

/** How often the runner of `runner: retries` asks for one turn. */
const RUNNER_TRIES = 6;
const PASSING_FAULTS = new Set(['error', 'rate-limit', 'overloaded']);

/** The rounds and legs whose every retry passes through the core. A client's retries do not. */
const retryingWork = ({ history, allWork }: Facts): Work[] =>
  allWork.filter(({ modelCalls: [first] }) => first && runnerOf(history, first) === 'retries');

/** A content filter's refusal ends the work, whatever its runner would try next. */
export function retriedFilter(facts: Facts): Verdict | undefined {
  const { storage } = facts;
  for (const work of retryingWork(facts)) {
    const place = work.modelCalls.findIndex(({ outcome, aborted }) => outcome === 'filtered' && !aborted);
    const [refused, next] = place < 0 ? [] : work.modelCalls.slice(place, place + 2);
    if (!refused || !next || storage.hostAt(refused.began) !== storage.hostAt(next.began)) continue;
    const { ms } = next.began;
    return fail(
      ms,
      work.call,
      `At ${formatTime(ms)} ${agentOf(work)} asked again after a content filter's refusal.`,
    );
  }
  return undefined;
}

/** A runner's retry reaches the model. That of the top agent's last turn does so at least once. */
export function blockedRetry(facts: Facts): Verdict | undefined {
  for (const work of retryingWork(facts)) {
    const { modelCalls, round, call, causes } = work;
    const last = modelCalls.at(-1);
    const ended = round?.ended ?? call?.closings[0]?.at;
    const hasFailed = (round?.outcome ?? call?.closings[0]?.status) === 'failed';
    if (!last || !ended || !hasFailed || !PASSING_FAULTS.has(last.fault ?? '')) continue;
    if (causes.some(({ reason, at }) => reason !== 'model_error' && at.ms <= ended.ms)) continue;
    // Nothing shows how many of the runner's tries went on requests that were made again in another form.
    if (facts.history.modelCalls.some((turn) => isRemade(turn.outcome) && facts.actorOf(turn) === work))
      continue;
    const tries = modelCalls.slice(modelCalls.findLastIndex((turn) => isCommitted(turn) && !turn.fault) + 1);
    if (tries.length >= RUNNER_TRIES || tries.filter(({ wrapUp }) => wrapUp).length > 1) continue;
    const { ms } = ended;
    return fail(
      ms,
      call,
      `At ${formatTime(ms)} ${agentOf(work)} failed, and its runner's retry never reached the model.`,
    );
  }
  return undefined;
}
