import {
  type Agent,
  type AgentInputItem,
  type NonStreamRunOptions,
  Runner,
  setTracingDisabled,
} from '@openai/agents';
import type { Target, World } from '../../world/target.ts';
import type { OwnAgents } from '../own-agents.ts';
import { type Framework, presetTarget } from '../preset.ts';
import { runTool } from '../stand-in.ts';

// biome-ignore lint/suspicious/noExplicitAny: an agent's type is invariant in its context and output.
type AnyAgent = Agent<any, any>;
type RunOptions = Omit<NonStreamRunOptions<unknown>, 'stream' | 'signal'>;

/** The framework has no mark for a failed tool call, only these default texts. */
const FAILURE = /^(An error occurred while running the tool|Tool '.*' (timed out|not found)|\w*Error: )/;
const failed = (output: unknown): boolean => FAILURE.test(String(output));

/** Tells the world as an agent's calls settle. */
export function reportCalls(hooks: Pick<AnyAgent, 'on' | 'off'>, world: World): () => void {
  const listener = (
    _context: unknown,
    _tool: unknown,
    output: string,
    { toolCall }: { toolCall: object },
  ): void => {
    const { callId = '', arguments: input } = toolCall as { callId?: string; arguments?: string };
    world.settled(callId, output, { input, isError: failed(output) });
  };
  hooks.on('agent_tool_end', listener);
  return () => hooks.off('agent_tool_end', listener);
}

const openAiAgents: Framework<AnyAgent, RunOptions> = {
  delegate: (name) => ({ name }),
  claim: (output, isError) => ({ status: isError || failed(output) ? 'error' : 'completed' }),
  simulatedTool: {
    invoke: (
      _context: unknown,
      input: string,
      details?: { toolCall?: { callId: string }; signal?: AbortSignal },
    ) =>
      runTool(input, { toolCallId: details?.toolCall?.callId, signal: details?.signal }).catch(
        (error) => `An error occurred while running the tool. ${error}`,
      ),
    needsApproval: async () => false,
    outputSchema: undefined,
  },
  converse(agent, world, streaming, options) {
    setTracingDisabled(true);
    const runner = new Runner({ tracingDisabled: true });
    let transcript: AgentInputItem[] = [];

    async function streamed(input: AgentInputItem[], signal: AbortSignal) {
      const result = await runner.run(agent, input, { ...options, signal, stream: true });
      for await (const _event of result);
      await result.completed;
      // A stream that is aborted just ends.
      if (result.cancelled) signal.throwIfAborted();
      return result;
    }

    return async (content, signal) => {
      const input: AgentInputItem[] = [...transcript, { role: 'user', content }];
      const stopReporting = reportCalls(agent, world);
      const running = streaming ? streamed(input, signal) : runner.run(agent, input, { ...options, signal });
      const { history, finalOutput } = await running.finally(stopReporting);
      transcript = history;
      return finalOutput ?? '';
    };
  },
};

/** A target around OpenAI Agents. A sub-agent is named by the `toolName` of its `asTool`. */
export function openAiAgentsTarget(own: OwnAgents<AnyAgent, RunOptions>): Target {
  return presetTarget(openAiAgents, own);
}
