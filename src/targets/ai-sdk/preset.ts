import type { Agent, AgentCallParameters, ModelMessage, ToolExecutionOptions, ToolSet } from 'ai';
import type { Target, World } from '../../world/target.ts';
import type { OwnAgents } from '../own-agents.ts';
import { type Framework, presetTarget } from '../preset.ts';
import { noteSchema, runTool } from '../stand-in.ts';

// biome-ignore lint/suspicious/noExplicitAny: an agent's type is invariant in its tools, context and output.
type AnyAgent = Agent<any, any, any, any>;
type Call = AgentCallParameters<unknown, ToolSet>;
type RunOptions = Partial<Pick<Call, 'options' | 'timeout'>>;

/** Runs an agent to its end, and throws what a stream would only report. */
export async function runAgent(
  agent: AnyAgent,
  world: World,
  streaming: boolean,
  given: Partial<Call>,
): Promise<{ text: string; messages: ModelMessage[] }> {
  const call = {
    ...given,
    onToolExecutionEnd({ toolCall: { toolCallId, input }, toolOutput }) {
      const isError = toolOutput.type === 'tool-error';
      world.settled(toolCallId, isError ? String(toolOutput.error) : toolOutput.output, { input, isError });
    },
  } as Call;
  if (!streaming) {
    const { text, responseMessages } = await agent.generate(call);
    return { text, messages: responseMessages };
  }
  const result = await agent.stream(call);
  for await (const part of result.stream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error(part.reason ?? 'The run was aborted.');
  }
  return { text: await result.text, messages: await result.responseMessages };
}

const aiSdk: Framework<AnyAgent, RunOptions> = {
  delegate: (name) => ({ name }),
  simulatedTool: {
    execute: (input: unknown, { toolCallId, abortSignal }: ToolExecutionOptions<unknown>) =>
      runTool(input, { toolCallId, signal: abortSignal }),
    inputSchema: noteSchema,
    needsApproval: false,
    toModelOutput: undefined,
    onInputStart: undefined,
    onInputDelta: undefined,
    onInputAvailable: undefined,
  },
  converse(agent, world, streaming, options) {
    let transcript: ModelMessage[] = [];
    return async (content, abortSignal) => {
      const messages: ModelMessage[] = [...transcript, { role: 'user', content }];
      const answer = await runAgent(agent, world, streaming, { ...options, messages, abortSignal });
      transcript = [...messages, ...answer.messages];
      return answer.text;
    };
  },
};

/** A target around AI SDK agents. A sub-agent is named by the key of the tool that runs it. */
export function aiSdkTarget(own: OwnAgents<AnyAgent, RunOptions>): Target {
  return presetTarget(aiSdk, own);
}
