import { AIMessage, type BaseMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { callModel } from './model.js';
import type { Slots } from './slots.js';
import { messageOf } from './text.js';
import type { Tool } from './types.js';

export interface Agent {
  instructions: string;
  tools: Tool[];
  turns: number;
  slots?: Slots;
  /** Is called before each turn, and may throw to refuse it. */
  beforeTurn?(): void;
  /** Whether the agent must answer now, with its tools off. */
  mustAnswer?(turn: number): boolean;
}

type State = typeof MessagesAnnotation.State;
const lastOf = (state: State) => state.messages.at(-1) as AIMessage;
const callsOf = (reply: AIMessage) => reply.tool_calls ?? [];

/** A call that fails becomes an error result, so it does not take its siblings down. */
async function runCall(
  tools: Tool[],
  call: { id?: string; name?: string; args?: unknown },
  signal: AbortSignal,
) {
  const tool_call_id = call.id ?? '';
  try {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) throw new Error(`There is no tool called ${call.name}.`);
    return new ToolMessage({ tool_call_id, content: await tool.run(tool.schema.parse(call.args), signal) });
  } catch (error) {
    return new ToolMessage({ tool_call_id, status: 'error', content: `Error: ${messageOf(error)}` });
  }
}

/** Runs an agent until it answers. Rejects if it has no whole answer. */
export async function runAgent(agent: Agent, history: BaseMessage[], signal: AbortSignal) {
  let turn = 0;
  const think = async (state: State) => {
    if (++turn > agent.turns) throw new Error('The agent ran out of turns.');
    agent.beforeTurn?.();
    const last = agent.mustAnswer?.(turn) ?? false;
    const reply = await callModel(
      [new SystemMessage(agent.instructions), ...state.messages],
      agent.tools,
      last,
      signal,
      agent.slots,
    );
    const reason = reply.response_metadata.finish_reason;
    if (reason !== 'stop' && reason !== 'tool_calls') throw new Error(`The reply was cut off (${reason}).`);
    // A call with broken JSON stays in the transcript with no arguments, and its schema then refuses it.
    const broken = (reply.invalid_tool_calls ?? []).map(({ id, name }) => ({
      id,
      name: name ?? '',
      args: {},
    }));
    return {
      messages: [new AIMessage({ content: reply.content, tool_calls: [...callsOf(reply), ...broken] })],
    };
  };
  const act = async (state: State) => ({
    messages: await Promise.all(callsOf(lastOf(state)).map((call) => runCall(agent.tools, call, signal))),
  });
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('think', think)
    .addNode('act', act)
    .addEdge(START, 'think')
    .addConditionalEdges('think', (state) => (callsOf(lastOf(state)).length > 0 ? 'act' : END))
    .addEdge('act', 'think')
    .compile();
  // An empty config keeps this graph apart from the one that started it.
  const state = await AsyncLocalStorageProviderSingleton.runWithConfig({}, () =>
    graph.invoke({ messages: history }, { signal, recursionLimit: 2 * agent.turns + 2 }),
  );
  const answer = lastOf(state).text;
  if (!answer.trim()) throw new Error('The reply was empty.');
  return { answer, messages: state.messages };
}
