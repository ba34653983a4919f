import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware, type ModelRequest } from 'langchain';
import { readCall } from '../../core/ports/intake.ts';
import type { ToolCall } from '../../core/ports/model.ts';
import type { Bridge, BridgedRequest } from '../bridge/bridge.ts';
import { isBroken } from '../bridge/dialect.ts';
import { toReply } from './dialect.ts';
import type { ModelWatcher, Seen, WrittenCall } from './watcher.ts';

export type MessageBridge = Bridge<BaseMessage>;

/** The calls as the model wrote them: from its stream, or else from the raw copy that OpenAI's client keeps. */
function writtenCalls({ additional_kwargs }: AIMessage, { calls }: Seen): WrittenCall[] {
  if (calls.size > 0) return [...calls.values()];
  return (additional_kwargs.tool_calls ?? []).flatMap(({ id, function: called }) =>
    typeof called?.arguments === 'string' ? { id, name: called.name, args: called.arguments } : [],
  );
}

/** The framework would take a call with no id, or with arguments that are not JSON, for a final answer. */
function callsOf(bridge: MessageBridge, message: AIMessage, seen: Seen): ToolCall[] {
  const read = (message.tool_calls ?? []).map(({ id = '', name, args }) => ({ id, name, input: args }));
  const unread = (message.invalid_tool_calls ?? []).map(({ id = '', name = '', args = '' }) => ({
    id,
    name,
    arguments: args,
  }));
  // The framework lists these two kinds apart, and calls must be made in the order in which they were written.
  const others: ToolCall[] = [...read, ...unread];
  const inOrder = writtenCalls(message, seen).flatMap(({ id = '', name, args }) => {
    // Ids may be empty or repeated, so each written call takes only one of the framework's.
    const alike = others.filter((call) => call.id === id && call.name === name);
    const call = alike.find((each) => each.arguments?.trim() === args.trim()) ?? alike[0];
    if (!call) return [];
    others.splice(others.indexOf(call), 1);
    return isBroken(args) ? { id, name, arguments: args } : call;
  });
  return [...inOrder, ...others].map((call) =>
    readCall({ ...call, id: bridge.calls.uniqueId(call.id ?? '') }),
  );
}

/** With its tools off, a model may still call one. Each client keeps such a call in more places than `tool_calls`. */
function withoutCalls({ id, text, usage_metadata }: AIMessage): Partial<AIMessage> {
  return { id, content: text, usage_metadata };
}

function turnOf(said: Partial<AIMessage>, name: string, calls: readonly ToolCall[]): AIMessage {
  const { id, content = '', additional_kwargs, response_metadata, usage_metadata } = said;
  const tool_calls = calls.map(({ id, name, input }) => ({
    type: 'tool_call' as const,
    id,
    name,
    args: input as object,
  }));
  return new AIMessage({
    id,
    name,
    content,
    additional_kwargs,
    response_metadata,
    usage_metadata,
    tool_calls,
  });
}

function steer(request: ModelRequest, { items, toolsOff, hides }: BridgedRequest<BaseMessage>): ModelRequest {
  // Gemini's hosted tools, which have neither a name nor a type, do not heed a choice of `none`.
  const tools = request.tools.filter((tool) =>
    tool.name ? !hides(String(tool.name)) : !toolsOff || 'type' in tool,
  );
  const toolChoice = toolsOff ? (tools.length > 0 ? 'none' : undefined) : request.toolChoice;
  return { ...request, messages: items, tools, toolChoice };
}

/** With a structured response or a retry of one, the framework's handler wraps the model's message. */
function messageIn(response: unknown): AIMessage {
  const { messages, update } = response as { messages?: AIMessage[]; update?: { messages: AIMessage[] } };
  return (messages ?? update?.messages)?.[0] as AIMessage;
}

/** It goes last, next to the model, so that it sees each request as the user's middleware left it. */
export function modelMiddleware(
  bridge: MessageBridge,
  watcher: ModelWatcher,
  agentName: string,
  keep: () => unknown,
): AgentMiddleware {
  return createMiddleware({
    name: 'handbackModel',
    async wrapModelCall(request, handler) {
      const again = bridge.reopen((wanted) => request.tools.some(({ name }) => name === wanted));
      if (again.length > 0) return turnOf({}, agentName, again);
      await keep();
      let response!: AIMessage;
      await bridge.callModel(request.messages, watcher.lc_prefer_streaming, async (bridged) => {
        const [given, seen] = await watcher.watch(bridged.update, () =>
          handler(steer(request as never, bridged) as never),
        );
        response = given;
        if (!AIMessage.isInstance(given)) return toReply(messageIn(given), seen.info);
        const toolCalls = callsOf(bridge, given, seen);
        const turn = turnOf(given, agentName, toolCalls);
        response =
          bridged.toolsOff && toolCalls.length > 0 ? turnOf(withoutCalls(given), agentName, []) : turn;
        return { ...toReply(turn, seen.info), toolCalls };
      });
      return response;
    },
  });
}
