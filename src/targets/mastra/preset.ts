import type { Agent, AgentExecutionOptionsBase, MastraDBMessage } from '@mastra/core/agent';
import type { ToolExecutionContext, ToolHooks } from '@mastra/core/tools';
import type { Target, World } from '../../world/target.ts';
import type { OwnAgents } from '../own-agents.ts';
import { type Framework, presetTarget } from '../preset.ts';
import { noteSchema, runTool } from '../stand-in.ts';

// biome-ignore lint/suspicious/noExplicitAny: an agent's type is invariant in its tools, output and context.
type AnyAgent = Agent<any, any, any, any>;
type RunOptions = Omit<AgentExecutionOptionsBase<unknown>, 'abortSignal'>;

/** No hook sees this error, and not every wire format can mark it as one. */
const NO_SUCH_TOOL = /^Tool ".*" not found/;

/** Tells the world as an agent's calls settle. Of a sub-agent's result, the model is shown only the text. */
export function reportCalls(world: World): ToolHooks {
  return {
    afterToolCall({ input, output, error, context }) {
      const toolCallId = (context as { toolCallId?: string }).toolCallId ?? '';
      const shown = error ? String(error) : ((output as { text?: string } | undefined)?.text ?? output);
      world.settled(toolCallId, shown, { input, isError: Boolean(error) });
    },
  };
}

const mastra: Framework<AnyAgent, RunOptions> = {
  delegate: (subAgent) => ({ name: `agent-${subAgent}` }),
  claim: (output, isError) => ({
    status: isError || NO_SUCH_TOOL.test(String(output)) ? 'error' : 'completed',
  }),
  simulatedTool: {
    execute: (input: unknown, { agent, abortSignal }: ToolExecutionContext) =>
      runTool(input, { toolCallId: agent?.toolCallId, signal: abortSignal }),
    inputSchema: noteSchema,
    outputSchema: undefined,
    toModelOutput: undefined,
    requireApproval: false,
  },
  converse(agent, world, streaming, options) {
    let transcript: MastraDBMessage[] = [];
    return async (content, abortSignal) => {
      const messages = [...transcript, { role: 'user' as const, content }];
      const all = { hooks: reportCalls(world), ...options, abortSignal };
      const result = await (streaming
        ? (await agent.stream(messages, all)).getFullOutput()
        : agent.generate(messages, all));
      // Mastra resolves whether the run failed, was aborted or answered.
      if (result.error) throw result.error;
      abortSignal.throwIfAborted();
      transcript = result.messages;
      return result.text;
    };
  },
};

/** A target around Mastra agents. A sub-agent is named by its key in `agents`. */
export function mastraTarget(own: OwnAgents<AnyAgent, RunOptions>): Target {
  return presetTarget(mastra, own);
}
