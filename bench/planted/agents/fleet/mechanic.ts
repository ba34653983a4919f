import { z } from 'zod';
import { action, runAgent } from './agent.js';
import { LIMITS } from './limits.js';
import { Fatal, streamReply } from './model.js';
import { clip, failure, type Outcome } from './outcome.js';
import { within } from './signals.js';
import type { Slots } from './slots.js';
import { type Workshop, workshopActions } from './workshop.js';

export const taskInput = z.object({ task: z.string() });

/** What one job shares with every agent below it. */
export type Tree = { workshop: Workshop; provider: Slots; modelCalls: number; children: number };

/** Runs a mechanic, who may consult specialists. It never rejects. */
export async function runMechanic(
  task: string,
  tree: Tree,
  depth: number,
  parent: AbortSignal,
): Promise<Outcome> {
  try {
    if (depth > LIMITS.maxDepth) throw new Error('Refused: do this task yourself.');
    if (tree.children >= LIMITS.maxTreeChildren)
      throw new Error('Refused: this job has too many specialists.');
    tree.children++;
    const report = await within(parent, LIMITS.timeout, 'The mechanic', (signal) =>
      work(task, tree, depth, signal),
    );
    return { status: 'completed', report: clip(report) };
  } catch (error) {
    return failure(error);
  }
}

function work(task: string, tree: Tree, depth: number, signal: AbortSignal): Promise<string> {
  let modelCalls = 0;
  const consult = action('Asks a specialist, and waits for the report.', taskInput, async (input) =>
    JSON.stringify(await runMechanic(input.task, tree, depth + 1, signal)),
  );
  return runAgent({
    instructions: 'You are a fleet mechanic. Find the fault, order the parts and report.',
    messages: [{ role: 'user', content: task }],
    actions: { ...workshopActions(tree.workshop, signal), start_job: consult },
    signal,
    mustAnswer: () => false,
    // A slot is held for one model call only, so nesting cannot deadlock.
    call: (request) =>
      tree.provider.use(signal, () => {
        if (modelCalls >= LIMITS.maxModelCalls) throw new Fatal('The mechanic ran out of steps.');
        if (tree.modelCalls >= LIMITS.maxTreeModelCalls) throw new Fatal('The job ran out of budget.');
        modelCalls++;
        tree.modelCalls++;
        return streamReply(request, signal);
      }),
  });
}
