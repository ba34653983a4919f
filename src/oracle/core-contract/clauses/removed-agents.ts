import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { agentIdOf } from './heard.ts';

/** A host that does not have an agent launches no child of it, and calls no model for one. */
export function removedAgentRan(facts: Facts): Verdict | undefined {
  const { agents, freezes } = facts.history;
  // A host that was frozen still has the agent when it wakes.
  if (freezes.length > 0 || !agents.some(({ removed }) => removed)) return undefined;
  for (const { call, modelCalls, name } of facts.legs) {
    const agent = agentIdOf(facts, call?.id ?? null);
    const ms = [call?.launch, ...modelCalls].find((step) => step && facts.wasRemoved(agent, step.began))
      ?.began.ms;
    if (ms !== undefined)
      return fail(
        ms,
        call,
        `At ${formatTime(ms)} the child of ${name} was run, although its agent had been removed.`,
      );
  }
  return undefined;
}
