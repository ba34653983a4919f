import type { ModelMessage } from 'ai';
import { z } from 'zod';
import { withTimeout } from './abort.js';
import { type Action, runAgent } from './agent.js';
import { Jobs } from './jobs.js';
import { LEAD_MODEL_CALLS, limits } from './limits.js';
import { taskSchema } from './specialist.js';
import { type Approver, serviceActions } from './tools.js';

const instructions = 'You run a support desk. Delegate any research, and answer the customer.';
const jobSchema = z.object({ id: z.string() });

/** One conversation with a customer. */
export class Desk {
  private readonly messages: ModelMessage[] = [];
  private readonly jobs: Jobs;

  constructor(private readonly approve: Approver) {
    this.jobs = new Jobs(approve);
  }

  async ask(text: string, stop: AbortSignal): Promise<string> {
    this.messages.push({ role: 'user', content: text });
    try {
      return await withTimeout(limits.roundCap, stop, (round) => this.answer(round));
    } finally {
      this.jobs.endRound();
    }
  }

  private async answer(round: AbortSignal): Promise<string> {
    // All work ends early enough to leave the lead time for its answer.
    const deadline = AbortSignal.any([round, AbortSignal.timeout(limits.roundCap - limits.handOverReserve)]);
    const actions = { ...this.ownActions(deadline), ...this.jobActions(deadline) };
    const reply = await runAgent({ instructions, actions, budget: LEAD_MODEL_CALLS }, this.messages, round);
    return reply.text;
  }

  private ownActions(deadline: AbortSignal): Record<string, Action> {
    const bounded = Object.entries(serviceActions(this.approve)).map(([name, action]) => [
      name,
      { ...action, perform: (input: { text: string }) => action.perform(input, deadline) },
    ]);
    return Object.fromEntries(bounded);
  }

  private jobActions(deadline: AbortSignal): Record<string, Action> {
    return {
      delegate: {
        description: 'Hands a task to a specialist. A slow job goes on in the background.',
        inputSchema: taskSchema,
        perform: ({ task }) => this.jobs.start(task, deadline),
      },
      wait_job: {
        description: 'Waits for a job to end.',
        inputSchema: jobSchema,
        perform: ({ id }) => this.jobs.wait(id),
      },
      cancel_job: {
        description: 'Cancels a job.',
        inputSchema: jobSchema,
        perform: ({ id }) => this.jobs.cancel(id),
      },
    };
  }
}
