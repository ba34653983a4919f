import {
  growthRefusal,
  launchRefusal,
  overlapRefusal,
  resumeRefusal,
  timeRefusal,
  unknownChild,
} from './admission.ts';
import { chooseBudget } from './budget.ts';
import type { Call } from './call.ts';
import { mintId } from './id.ts';
import { InvalidInput, optionalCount, optionalText, requiredText } from './input.ts';
import { launch, stopListening } from './launch.ts';
import { Leg } from './leg.ts';
import type { Agent } from './runtime.ts';
import { Thread } from './thread.ts';

/** Adds a new child to the counts, or takes back one that never started. */
function enrol({ caller }: Call, child: Thread, change: 1 | -1): void {
  child.tree.children += change;
  if (caller.round) caller.round.children += change;
  for (const children of [caller.thread.children, child.scope.children]) {
    if (change > 0) children.set(child.id, child);
    else children.delete(child.id);
  }
}

/** The `delegate_to_agent` tool. */
export function delegate(call: Call): void {
  const { caller, toolCall } = call;
  const { input } = toolCall;
  const parent = caller.thread;
  const { agents, guards, limits } = parent.scope.runtime;
  const context = optionalText(input, 'context');
  const task = requiredText(input, 'task') + (context ? `\n\nContext:\n${context}` : '');
  const askedBudget = optionalCount(input, 'max_llm_calls');
  const resumeId = optionalText(input, 'resume');

  const resumed = resumeId === undefined ? undefined : parent.children.get(resumeId);
  if (resumeId !== undefined && !resumed) return call.refuse(unknownChild);
  const agentId = resumed?.agent.id ?? requiredText(input, 'agent');
  if (resumed && (optionalText(input, 'agent') ?? agentId) !== agentId) {
    throw new InvalidInput(`That sub-thread belongs to the agent ${JSON.stringify(agentId)}.`);
  }

  const cannotLaunch = launchRefusal(parent, agentId);
  if (cannotLaunch) {
    guards.endStartWait(() => call.refuse(cannotLaunch));
    return call.boundWait();
  }
  const refused =
    timeRefusal(call) ?? (resumed ? resumeRefusal(resumed) : growthRefusal(call)) ?? overlapRefusal(parent);
  if (refused) return call.refuse(refused, resumed);

  const child = resumed ?? new Thread(mintId(), agents.get(agentId) as Agent, parent.scope, parent);
  if (!resumed) enrol(call, child, 1);
  const budget = chooseBudget(askedBudget, child.agent.maxModelCalls, caller.budget, limits);
  const leg = new Leg(call.id, child, task, budget, () => {
    if (!resumed && !leg.started) enrol(call, child, -1);
    stopListening(leg);
  });
  guards.followOwnLeg(call, leg);
  leg.emitLeg({ type: 'delegate:accepted', toolCall, workId: caller.id });
  launch(leg);
  call.boundWait();
}
