import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

/** A model function is not called for work that has been stopped, since not every one looks at its signal first. */
export function requestAfterStop({ history }: Facts): Verdict | undefined {
  const late = history.modelCalls.find(({ id }) => history.verbatim?.exchanges[id]?.wasAborted);
  return (
    late && fail(late.began.ms, undefined, `A request of ${late.agent} was made with its signal aborted.`)
  );
}

/** A tool that has ended, and a round that has its answer, are never told to stop. A host may undo work on an abort. */
export function lateAbort(facts: Facts): Verdict | undefined {
  const { calls, modelCalls, rounds, ended } = facts.history;
  for (const { abortedLate = [] } of hostsOf(facts)) {
    for (const { call: id = -1, turn = -1 } of abortedLate) {
      const call = calls[id];
      // A runner that calls its tools by itself gives them the signal of its leg.
      if (call && !modelCalls[call.turn ?? -1]?.viaClient)
        return fail(ended.ms, call, `The tool of "${call.name}" was told to stop after it had ended.`);
      const round = rounds[modelCalls[turn]?.round ?? -1];
      if (round?.outcome === 'answered')
        return fail(ended.ms, undefined, `Round ${round.id + 1} was told to stop after it had its answer.`);
    }
  }
  return undefined;
}
