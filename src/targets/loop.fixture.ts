import OpenAI from 'openai';
import { z } from 'zod';
import type { ToolSpec } from '../core/ports/model.ts';

export const specOf = (name: string, shape: z.ZodRawShape): ToolSpec => ({
  name,
  description: '',
  parameters: z.toJSONSchema(z.object(shape)),
});

type LoopTool = ToolSpec & { run(input: never, signal: AbortSignal): Promise<unknown> };

/** An agent as one writes it by hand on the `openai` client. It is shown any `news` before it may end. */
export async function loop(
  task: string,
  tools: LoopTool[],
  signal: AbortSignal,
  news = async (): Promise<string[]> => [],
): Promise<string> {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'user', content: task }];
  const offered = tools.map(({ name, parameters }) => ({
    type: 'function' as const,
    function: { name, parameters },
  }));
  for (;;) {
    const request = { model: 'gpt-5', messages, tools: offered.length > 0 ? offered : undefined };
    const [choice] = (await new OpenAI().chat.completions.create(request, { signal })).choices;
    const calls = choice?.message.tool_calls as OpenAI.ChatCompletionMessageFunctionToolCall[] | undefined;
    if (!choice || !calls) {
      if (choice?.finish_reason !== 'stop' || !choice.message.content) throw new Error('It did not finish.');
      const late = await news();
      if (late.length === 0) return choice.message.content;
      messages.push(choice.message, { role: 'user', content: late.join('\n') });
      continue;
    }
    const results = calls.map(async ({ id, function: call }) => {
      const tool = tools.find(({ name }) => name === call.name);
      const output = await tool
        ?.run(JSON.parse(call.arguments) as never, signal)
        .catch((error) => `Failed: ${error}`);
      return {
        role: 'tool' as const,
        tool_call_id: id,
        content: typeof output === 'string' ? output : JSON.stringify(output ?? 'There is no such tool.'),
      };
    });
    messages.push(choice.message, ...(await Promise.all(results)));
  }
}
