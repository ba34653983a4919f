import { type ModelMessage, type ToolResultPart, tool } from 'ai';
import type { z } from 'zod';
import { callModel } from './model.js';
import { messageOf } from './text.js';

// biome-ignore lint/suspicious/noExplicitAny: one record holds actions with inputs of many types.
export interface Action<Input = any> {
  description: string;
  inputSchema: z.ZodType<Input>;
  perform(input: Input, signal: AbortSignal): Promise<string>;
}

export interface Agent {
  instructions: string;
  actions: Record<string, Action>;
  budget: number;
}

/** `complete` is false if the budget ran out and the text only sums up the work so far. */
export interface Reply {
  text: string;
  complete: boolean;
}

type Call = Awaited<ReturnType<typeof callModel>>['toolCalls'][number];

/** Appends whole turns to `messages`, so the transcript is valid wherever the agent is stopped. */
export async function runAgent(agent: Agent, messages: ModelMessage[], signal: AbortSignal): Promise<Reply> {
  const tools = Object.fromEntries(
    Object.entries(agent.actions).map(([name, { description, inputSchema }]) => [
      name,
      tool({ description, inputSchema }),
    ]),
  );
  const request = { instructions: agent.instructions, messages, tools };
  let emptyReplies = 0;

  for (let step = 0; step < agent.budget; step++) {
    const turn = await callModel({ ...request, toolChoice: 'auto' }, signal);
    const { text, toolCalls, finishReason } = turn;
    if (finishReason !== 'stop' && finishReason !== 'tool-calls') {
      throw new Error(`The reply was cut short (${finishReason}).`);
    }
    if (toolCalls.length > 0) {
      const results = await Promise.all(toolCalls.map((call) => resultOf(call, agent, signal)));
      messages.push(assistantTurn(text, toolCalls), { role: 'tool', content: results });
    } else if (text.trim()) {
      messages.push({ role: 'assistant', content: text });
      return { text, complete: true };
    } else if (++emptyReplies > 1) {
      throw new Error('The reply was empty.');
    }
  }

  const summary = await callModel({ ...request, toolChoice: 'none' }, signal);
  if (summary.finishReason !== 'stop' || !summary.text.trim()) throw new Error('The step budget ran out.');
  messages.push({ role: 'assistant', content: summary.text });
  return { text: summary.text, complete: false };
}

function assistantTurn(text: string, calls: Call[]): ModelMessage {
  const parts = calls.map(({ toolCallId, toolName, input, invalid }) => ({
    type: 'tool-call' as const,
    toolCallId,
    toolName,
    input: invalid ? {} : input,
  }));
  return { role: 'assistant', content: text ? [{ type: 'text', text }, ...parts] : parts };
}

async function resultOf(call: Call, agent: Agent, signal: AbortSignal): Promise<ToolResultPart> {
  const part = { type: 'tool-result' as const, toolCallId: call.toolCallId, toolName: call.toolName };
  try {
    if (call.invalid) throw call.error;
    const value = await agent.actions[call.toolName].perform(call.input, signal);
    return { ...part, output: { type: 'text', value } };
  } catch (error) {
    return { ...part, output: { type: 'error-text', value: `Error: ${messageOf(error)}` } };
  }
}
