import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A child is given its task word for word, and then the context that came with it. */
export function falseTask({ history, legs }: Facts): Verdict | undefined {
  const { modelCalls, verbatim, contextWindow } = history;
  for (const { call, modelCalls: turns } of verbatim && !contextWindow ? legs : []) {
    const [first] = turns;
    const asking = modelCalls[call?.turn ?? -1];
    if (!call || !first || !asking) continue;
    const { task, context } = Object(
      verbatim?.exchanges[asking.id]?.calls[asking.calls.indexOf(call.id)]?.input,
    );
    const given = verbatim?.exchanges[first.id]?.fresh.find((text) => text.includes(task));
    // A wire format may join the messages of a user.
    if (given === undefined || first.viaClient) continue;
    if (context ? given.startsWith(`${task}\n`) && given.endsWith(`\n${context}`) : given === task) continue;
    const { ms } = first.began;
    return fail(ms, call, `At ${formatTime(ms)} the child of "${call.name}" was given another task.`);
  }
  return undefined;
}
