import type { Message, ToolCall, Usage } from '../../core/ports/model.ts';
import type { Runner } from '../../core/ports/runner.ts';
import { describeError } from '../../core/text.ts';
import { addUsage } from '../../core/usage.ts';
import { asText } from '../../world/markers.ts';
import type { World } from '../../world/target.ts';
import { ordinaryTool } from '../ordinary-tool.ts';

async function resultOf(world: World, { id, name, input }: ToolCall, signal: AbortSignal): Promise<Message> {
  const { text, isError } = await world.runTool(input, { toolCallId: id, signal }).then(
    (output) => ({ text: asText(output), isError: false }),
    (error) => ({ text: `The tool failed: ${describeError(error)}`, isError: true }),
  );
  const status = signal.aborted ? 'cancelled' : isError ? 'failed' : 'completed';
  world.settled(id, text, { input, claim: { status } });
  return { role: 'tool', toolCallId: id, name, text, isError };
}

/** Calls its model and its tools by itself, as an agent in a sandbox does. The core sees only its reports. */
export const remoteRunner = (world: World): Runner => ({
  async run({ messages: earlier, budget, signal, reportPartial }) {
    const messages = [...earlier];
    const tools = world.tools.map((name) => ({ name, ...ordinaryTool }));
    let usage: Usage | undefined;
    for (let modelCalls = 1; ; modelCalls += 1) {
      const reply = await world.provider({ messages, tools, toolChoice: 'auto', signal }, false);
      const { text = '', reasoning = '', toolCalls = [], finished } = reply;
      if (!finished) throw new Error('The reply was cut short.');
      usage = addUsage(usage, reply.usage);
      if (toolCalls.length === 0) return { answer: text, modelCalls, usage };
      if (reasoning) reportPartial({ kind: 'reasoning', text: reasoning });
      messages.push({ role: 'assistant', text, reasoning, toolCalls });
      messages.push(...(await Promise.all(toolCalls.map((call) => resultOf(world, call, signal)))));
      if (modelCalls === budget) return { answer: text, modelCalls, usage, budgetExhausted: true };
    }
  },
});
