import { z } from 'zod';
import { withTimeout } from './abort.js';
import { type Action, runAgent } from './agent.js';
import { limits } from './limits.js';
import { clip, messageOf } from './text.js';
import { type Approver, serviceActions } from './tools.js';

export const taskSchema = z.object({ task: z.string() });

export type Outcome =
  { status: 'completed'; answer: string } | { status: 'failed'; error: string; partial?: string };

export interface Assignment {
  task: string;
  depth: number;
  approve: Approver;
}

export async function runSpecialist(assignment: Assignment, signal: AbortSignal): Promise<Outcome> {
  const { task, depth, approve } = assignment;
  const actions: Record<string, Action> = serviceActions(approve);
  if (depth < limits.maxDepth) actions.delegate = helperAction(assignment);
  const agent = { instructions: 'Do the task, and report back.', actions, budget: limits.maxModelCalls };
  const reply = await runAgent(agent, [{ role: 'user', content: task }], signal);
  if (!reply.complete) return { status: 'failed', error: 'Out of steps.', partial: clip(reply.text) };
  return { status: 'completed', answer: clip(reply.text) };
}

/** Bounds a child's life, and turns whatever ends it into an outcome. */
export function supervise(
  parent: AbortSignal,
  child: (signal: AbortSignal) => Promise<Outcome>,
): Promise<Outcome> {
  return withTimeout(limits.timeout, parent, child).catch(failure);
}

function failure(error: unknown): Outcome {
  return { status: 'failed', error: messageOf(error) };
}

function helperAction({ depth, approve }: Assignment): Action<{ task: string }> {
  return {
    description: 'Hands part of the task to a helper, and waits for it.',
    inputSchema: taskSchema,
    async perform({ task }, signal) {
      const helper = { task, depth: depth + 1, approve };
      const outcome = await supervise(signal, (bounded) => runSpecialist(helper, bounded));
      return JSON.stringify(outcome);
    },
  };
}
