import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import { BaseLanguageModel } from '@langchain/core/language_models/base';
import { type BaseMessage, HumanMessage, type ToolMessage } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import type { ToolRunnableConfig } from '@langchain/core/tools';
import { runningWorld } from '../../world/fetch/network.ts';
import type { Target, World } from '../../world/target.ts';
import type { OwnAgents } from '../own-agents.ts';
import { type Framework, presetTarget } from '../preset.ts';
import { noteSchema, runTool } from '../stand-in.ts';

interface State {
  messages: BaseMessage[];
}

/** What `createDeepAgent` returns, whatever its type arguments. */
interface DeepAgent {
  invoke(state: never, config: never): Promise<State>;
  stream(state: never, config: never): Promise<AsyncIterable<unknown>>;
}

type RunOptions = Omit<RunnableConfig, 'signal' | 'callbacks'> & { context?: unknown };

// To count tokens LangChain downloads a tokenizer. In a run it gets the estimate that it would fall back on.
const { getNumTokens } = BaseLanguageModel.prototype;
BaseLanguageModel.prototype.getNumTokens = async function (content) {
  return runningWorld() ? Math.ceil(JSON.stringify(content).length / 4) : getNumTokens.call(this, content);
};

/** How `modelCallLimitMiddleware` ends an agent's work. */
const CALL_LIMIT = 'Model call limits exceeded';

/** Callbacks reach every depth and, unlike a middleware, do not change how a tool's error is handled. */
function reporter(world: World): BaseCallbackHandler {
  const calls = new Map<string, { id: string; input: unknown }>();
  const settle = (runId: string, output: unknown, isError: boolean): void => {
    const call = calls.get(runId);
    if (call) world.settled(call.id, output, { input: call.input, isError });
  };
  const handler = BaseCallbackHandler.fromMethods({
    handleToolStart(_tool, input, runId, _parent, _tags, _metadata, _name, id) {
      if (id !== undefined) calls.set(runId, { id, input });
    },
    handleToolEnd(output: ToolMessage & { update?: { messages?: ToolMessage[] } }, runId) {
      const message = output.update?.messages?.at(-1) ?? output;
      settle(runId, message.content, message.status === 'error');
    },
    handleToolError: (error, runId) => settle(runId, String(error), true),
  });
  return Object.assign(handler, { awaitHandlers: true, ignoreChain: true, ignoreLLM: true });
}

const deepagents: Framework<DeepAgent, RunOptions> = {
  delegate: (subagent_type, description) => ({ name: 'task', input: { description, subagent_type } }),
  claim(output, isError) {
    if (isError) return { status: 'error' };
    return { status: String(output).startsWith(CALL_LIMIT) ? 'budget_exhausted' : 'completed' };
  },
  simulatedTool: {
    _call: (input: unknown, _manager: unknown, config?: ToolRunnableConfig) =>
      runTool(input, { toolCallId: config?.toolCall?.id, signal: config?.signal }),
    schema: noteSchema,
    responseFormat: 'content',
  },
  converse(agent, world, streaming, options) {
    const callbacks = [reporter(world)];
    let transcript: BaseMessage[] = [];

    async function streamed(state: State, config: object): Promise<State> {
      let last = state;
      for await (const chunk of await agent.stream(
        state as never,
        { ...config, streamMode: ['messages', 'values'] } as never,
      )) {
        const [mode, values] = chunk as [string, State];
        if (mode === 'values') last = values;
      }
      return last;
    }

    return async (text, signal) => {
      const state = { messages: [...transcript, new HumanMessage(text)] };
      const config = { ...options, callbacks, signal };
      const { messages } = await (streaming
        ? streamed(state, config)
        : agent.invoke(state as never, config as never));
      transcript = messages;
      return messages.at(-1)?.text ?? '';
    };
  },
};

/** A target around a deep agent. A sub-agent is named as it is in `subagents`. */
export function deepagentsTarget(own: OwnAgents<DeepAgent, RunOptions>): Target {
  return presetTarget(deepagents, own);
}
