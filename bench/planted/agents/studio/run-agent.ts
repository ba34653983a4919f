import { type Agent, type AgentInputItem, Runner, type RunToolApprovalItem } from '@openai/agents';
import { promises } from './limits.js';
import { within } from './waiting.js';

export type AskEditor = (input: unknown, options: { signal: AbortSignal }) => Promise<boolean>;

const runner = new Runner({ tracingDisabled: true, toolNotFoundBehavior: 'return_error_to_model' });

function isApproved(request: RunToolApprovalItem, ask: AskEditor, signal: AbortSignal): Promise<boolean> {
  const asking = within(promises.approvalTimeout, signal, (signal) => ask(request.arguments, { signal }));
  return asking.catch(() => false);
}

/** Runs an agent to its answer, through any pauses for approval. */
export async function runAgent(agent: Agent, input: AgentInputItem[], ask: AskEditor, signal: AbortSignal) {
  // The turn past the budget is the one with tools off.
  const options = { signal, maxTurns: promises.maxModelCalls + 1 };
  let result = await runner.run(agent, input, options);
  while (result.interruptions.length > 0) {
    const { state, interruptions } = result;
    const decisions = await Promise.all(interruptions.map((request) => isApproved(request, ask, signal)));
    signal.throwIfAborted();
    interruptions.forEach((request, index) => {
      if (decisions[index]) state.approve(request);
      else state.reject(request);
    });
    result = await runner.run(agent, state, options);
  }
  const answer = result.finalOutput;
  if (!answer?.trim()) throw new Error('The reply was empty.');
  return { answer, history: result.history };
}
