import { Agent, type Tool, tool, user } from '@openai/agents';
import { z } from 'zod';
import { CHECKERS_AT_ONCE, promises, WRITERS_AT_ONCE } from './limits.js';
import { MeteredModel } from './model.js';
import { type AskEditor, runAgent } from './run-agent.js';
import { clip, messageOf } from './text.js';
import { deskTools } from './tools.js';
import { createSlots, type Slots, within } from './waiting.js';

export type Outcome =
  { status: 'completed'; answer: string } | { status: 'failed'; error: string; draft?: string };

interface Role {
  name: string;
  instructions: string;
  inSlot: Slots;
  helpers: (signal: AbortSignal) => Tool[];
}

/** Returns the function that has a writer work on a task. It never rejects. */
export function createStaff(ask: AskEditor) {
  // Each level has its own slots, or waiting writers could hold all that their checkers need.
  const checker: Role = {
    name: 'Checker',
    instructions: 'Check the claim against the archive, and report what you found.',
    inSlot: createSlots(CHECKERS_AT_ONCE),
    helpers: () => [],
  };
  const writer: Role = {
    name: 'Writer',
    instructions: 'Write the piece, and have doubtful claims checked.',
    inSlot: createSlots(WRITERS_AT_ONCE),
    helpers: (signal) => [checkerTool(signal)],
  };

  function checkerTool(signal: AbortSignal): Tool {
    return tool({
      name: 'commission',
      description: 'Has a fact checker look into a claim.',
      parameters: z.object({ claim: z.string() }),
      execute: ({ claim }) => assign(checker, claim, signal),
    });
  }

  async function work(role: Role, task: string, signal: AbortSignal): Promise<Outcome> {
    const model = new MeteredModel(signal);
    const tools = [...deskTools(signal), ...role.helpers(signal)];
    const agent = new Agent({ name: role.name, instructions: role.instructions, model, tools });
    const { answer } = await runAgent(agent, [user(task)], ask, signal);
    const text = clip(answer, promises.maxResultChars);
    if (model.overBudget) return { status: 'failed', error: 'It ran out of turns.', draft: text };
    return { status: 'completed', answer: text };
  }

  async function assign(role: Role, task: string, parent: AbortSignal): Promise<Outcome> {
    const start = () => within(promises.timeout, parent, (signal) => work(role, task, signal));
    try {
      return await role.inSlot(parent, start);
    } catch (error) {
      return { status: 'failed', error: messageOf(error) };
    }
  }

  return (task: string, signal: AbortSignal) => assign(writer, task, signal);
}
