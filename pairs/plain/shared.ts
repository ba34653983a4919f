import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';

export const openai = () => new OpenAI({ baseURL: 'https://openai.invalid/v1' });
export const anthropic = () => new Anthropic({ baseURL: 'https://anthropic.invalid' });

export interface Tool {
  name: string;
  run(input: { text: string }, signal: AbortSignal): Promise<string>;
}

export const grep: Tool = { name: 'grep', run: async ({ text }) => `No file has ${text}.` };

export const parameters = {
  type: 'object' as const,
  properties: { text: { type: 'string' } },
  required: ['text'],
  additionalProperties: false,
};

export const forChat = (name: string) => ({ type: 'function' as const, function: { name, parameters } });
export const forClaude = (name: string) => ({ name, input_schema: parameters });

export const MAX_TURNS = 12;

/** A plain agent on Chat Completions, for the side of a delegation that a pair is not about. */
export async function chat(content: string, tools: Tool[], signal: AbortSignal): Promise<string> {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'user', content }];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const request = { model: 'gpt-4.1', messages, tools: tools.map(({ name }) => forChat(name)) };
    const [choice] = (await openai().chat.completions.create(request, { signal })).choices;
    if (choice?.finish_reason === 'stop' && choice.message.content?.trim()) return choice.message.content;
    if (choice?.finish_reason !== 'tool_calls') throw new Error('The reply was cut or empty.');
    const results = (choice.message.tool_calls ?? []).map((call) => resultOf(call, tools, signal));
    messages.push(choice.message, ...(await Promise.all(results)));
  }
  throw new Error('Out of turns.');
}

export async function resultOf(
  call: OpenAI.ChatCompletionMessageToolCall,
  tools: Tool[],
  signal: AbortSignal,
) {
  const content = await (call.type === 'function'
    ? use(tools, call.function.name, JSON.parse(call.function.arguments), signal)
    : 'Error: unknown tool.');
  return { role: 'tool' as const, tool_call_id: call.id, content };
}

export async function use(tools: Tool[], name: string, input: unknown, signal: AbortSignal): Promise<string> {
  try {
    const tool = tools.find((tool) => tool.name === name);
    if (!tool) throw new Error(`There is no tool ${name}.`);
    return await tool.run(input as { text: string }, signal);
  } catch (error) {
    return String(error);
  }
}

export const helper: Tool = { name: 'helper', run: ({ text }, signal) => chat(text, [grep], signal) };

export const textOf = ({ content }: { content: { type: string; text?: string }[] }) =>
  content.map((block) => (block.type === 'text' ? block.text : '')).join('');
