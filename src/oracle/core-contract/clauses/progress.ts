import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { queuesAgain, turnBegan } from '../../../history/work.ts';
import { countWhile } from '../../../support/lists.ts';
import { fullSpans, readyMs } from '../../evidence/delays.ts';
import { fail, type Verdict } from '../../verdict.ts';
import { dueAt, type Facts, type Work } from '../facts.ts';

/** When a round or leg had no more model calls to make. */
function overMs(facts: Facts, work: Work): number {
  const { leg, round, tree, causes } = work;
  let ms = Math.min(
    facts.drainOf(work)?.began.ms ?? Infinity,
    (leg?.closings[0]?.at ?? round?.ended ?? facts.history.ended).ms,
    (leg && facts.treeSpentAt(tree, leg.started))?.ms ?? Infinity,
  );
  for (const { at, status, binding } of causes)
    if (binding || status === 'cancelled') ms = Math.min(ms, at.ms);
  return ms;
}

/** Finds an agent that sat idle with a provider slot free. A deadlock looks like this until a timeout ends it. */
export function idleLeg(facts: Facts): Verdict | undefined {
  const { history } = facts;
  const spans = fullSpans(history);
  for (const work of facts.allWork) {
    const { modelCalls, name } = work;
    for (let index = 0; index <= modelCalls.length; index += 1) {
      const fromMs = readyMs(facts, work, modelCalls[index - 1]);
      const turn = modelCalls[index];
      // A runner may give up at any try.
      if (!turn && index > 0 && queuesAgain(history, modelCalls[index - 1] as ModelCall)) continue;
      const toMs = turn ? turnBegan(turn).ms : overMs(facts, work);
      if (toMs <= fromMs || !facts.isSteady(modelCalls[index - 1]?.began ?? dueAt(fromMs), dueAt(toMs)))
        continue;
      const span = spans[countWhile(spans, (candidate) => candidate.fromMs <= fromMs) - 1];
      if (work.leg && span && span.toMs >= toMs) continue;
      const during = `from ${formatTime(fromMs)} to ${formatTime(toMs)}`;
      return fail(fromMs, work.call, `The agent of ${name} sat idle ${during}, with nothing to wait for.`);
    }
  }
  return undefined;
}
