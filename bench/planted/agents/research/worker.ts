import { HumanMessage } from '@langchain/core/messages';
import { z } from 'zod';
import { runAgent } from './agent.js';
import { LIMITS } from './limits.js';
import type { Slots } from './slots.js';
import { clip, messageOf } from './text.js';
import { withTimeout } from './time.js';
import { everydayTools } from './tools.js';
import type { Outcome, Services, Tool } from './types.js';

/** Where a worker stands. All the workers under one job share `budget`. */
export interface Place {
  services: Services;
  slots: Slots;
  depth: number;
  budget: { turns: number };
}

/** A worker's own helpers run in the foreground, so none outlives it. */
function helperTool(place: Place): Tool {
  return {
    name: 'delegate',
    description: 'Gives part of your task to a helper, and waits for its answer.',
    schema: z.object({ task: z.string() }),
    async run({ task: part }, signal) {
      if (place.depth >= LIMITS.depth) throw new Error('Refused: delegation may go no deeper.');
      return JSON.stringify(await runWorker(part, { ...place, depth: place.depth + 1 }, signal));
    },
  };
}

/** Runs one researcher to its end. Never rejects. */
export async function runWorker(task: string, place: Place, parent: AbortSignal): Promise<Outcome> {
  const agent = {
    instructions: 'You are a researcher. Do the task, and report what you found.',
    tools: [...everydayTools(place.services), helperTool(place)],
    turns: LIMITS.workerTurns,
    slots: place.slots,
    beforeTurn() {
      if (place.budget.turns-- <= 0) throw new Error('The job has spent its budget.');
    },
  };
  try {
    const { answer } = await withTimeout('The job', LIMITS.jobMs, parent, (signal) =>
      runAgent(agent, [new HumanMessage(task)], signal),
    );
    return { status: 'completed', answer: clip(answer) };
  } catch (error) {
    return { status: parent.aborted ? 'cancelled' : 'failed', error: messageOf(error) };
  }
}
