import { type ModelMessage, type ToolCallPart, type ToolResultPart, tool } from 'ai';
import type { z } from 'zod';
import { ATTEMPTS } from './limits.js';
import { Fatal, type Reply, type Request, worthRetrying } from './model.js';
import { failure } from './outcome.js';
import { pause } from './signals.js';

export type Action = { description: string; schema: z.ZodType; run(input: unknown): Promise<string> };

export function action<T>(
  description: string,
  schema: z.ZodType<T>,
  run: (input: T) => Promise<string>,
): Action {
  return { description, schema, run: async (input) => run(schema.parse(input)) };
}

export type Agent = {
  instructions: string;
  messages: ModelMessage[];
  actions: Record<string, Action>;
  signal: AbortSignal;
  call(request: Request): Promise<Reply>;
  mustAnswer(turn: number): boolean;
  onResult?(id: string, text: string, isError: boolean): void;
};

/** Runs an agent until it answers. Tools run only once their reply has arrived whole. */
export async function runAgent(agent: Agent): Promise<string> {
  const { instructions, messages } = agent;
  const tools = Object.fromEntries(
    Object.entries(agent.actions).map(([name, { description, schema }]) => [
      name,
      tool({ description, inputSchema: schema }),
    ]),
  );
  for (let turn = 1; ; turn++) {
    const toolsOff = agent.mustAnswer(turn);
    const { text, calls } = await withRetries(agent, { instructions, messages, tools, toolsOff });
    if (calls.length === 0) {
      messages.push({ role: 'assistant', content: text });
      return text;
    }
    if (toolsOff) throw new Fatal('The model would not answer.');
    const results = await Promise.all(calls.map((call) => perform(agent, call)));
    // Calls and results go in together, so a stopped round leaves a valid transcript.
    messages.push(
      { role: 'assistant', content: [{ type: 'text', text }, ...calls] },
      { role: 'tool', content: results },
    );
  }
}

async function withRetries(agent: Agent, request: Request): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    agent.signal.throwIfAborted();
    try {
      return await agent.call(request);
    } catch (error) {
      if (attempt >= ATTEMPTS || !worthRetrying(error)) throw error;
      await pause(1_000 * 2 ** attempt, agent.signal);
    }
  }
}

async function perform(agent: Agent, { toolCallId, toolName, input }: ToolCallPart): Promise<ToolResultPart> {
  const result = (type: 'text' | 'error-text', value: string): ToolResultPart => {
    agent.onResult?.(toolCallId, value, type === 'error-text');
    return { type: 'tool-result', toolCallId, toolName, output: { type, value } };
  };
  try {
    if (!Object.hasOwn(agent.actions, toolName)) throw new Error(`There is no tool called ${toolName}.`);
    return result('text', await agent.actions[toolName].run(input));
  } catch (error) {
    return result('error-text', JSON.stringify(failure(error)));
  }
}
