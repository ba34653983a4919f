/** For each framework: a small pair of agents that delegate safely, and the target around them. */
interface Example {
  /** The packages that show a project uses it. */
  dependencies: string[];
  agents: string;
  target: string;
}

const target = (
  preset: string,
  entry: string,
  subAgent: string,
  { top = 'agent: lead', more = '' } = {},
): string =>
  `import { ${preset} } from '${entry}';
import { ${top.split(': ')[1]}, MAX_STEPS, search, TIMEOUT_MS } from './agents.js';

export default ${preset}({
  ${top},
  // Which of your sub-agents plays each agent of a scenario. '*' plays those that are not named.
  subAgents: { '*': '${subAgent}' },
  // These play a scenario's ordinary tools. Their own code does not run, and no other tool is called.
  tools: [search],
  // The bounds that your agents keep. Each is checked, and only these may stop a healthy child.
  promises: { maxModelCalls: MAX_STEPS, timeout: TIMEOUT_MS },${more}
});
`;

const bounds = `export const MAX_STEPS = 20;
export const TIMEOUT_MS = 30 * 60_000;`;

const untilAborted = `// A tool may ignore its signal, and the caller must not wait for it.
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}`;

const aiSdk: Example = {
  dependencies: ['ai'],
  agents: `import { createGateway, isStepCount, jsonSchema, ToolLoopAgent, tool } from 'ai';

${bounds}

// Keep your own provider and model: in a simulated run, the global fetch answers for any host.
export const model = createGateway({ baseURL: 'https://provider.invalid' })('openai/gpt-5');

export const text = jsonSchema<{ text: string }>({
  type: 'object',
  properties: { text: { type: 'string' } },
  required: ['text'],
});

export const search = tool({
  description: 'Searches the web.',
  inputSchema: text,
  execute: async ({ text }) => \`Results for \${text}\`,
});

export const researcher = new ToolLoopAgent({
  model,
  instructions: 'Research the task, and report what you found.',
  tools: { search },
  stopWhen: isStepCount(MAX_STEPS),
});

${untilAborted}

const research = tool({
  description: 'Hands a task to the researcher.',
  inputSchema: text,
  async execute({ text }, { abortSignal }) {
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(abortSignal ? [abortSignal] : [])]);
    const result = await untilAborted(signal, researcher.generate({ prompt: text, abortSignal: signal }));
    // A child that ran out of steps, or whose reply was cut or empty, also returns normally.
    if (result.finishReason !== 'stop' || !result.text.trim()) throw new Error('The researcher did not finish.');
    return result.text;
  },
});

export const lead = new ToolLoopAgent({
  model,
  instructions: 'Answer the user, and delegate any research.',
  tools: { research },
  stopWhen: isStepCount(MAX_STEPS),
});
`,
  target: target('aiSdkTarget', 'handback/ai-sdk/target', 'research'),
};

const openAiAgents: Example = {
  dependencies: ['@openai/agents'],
  agents: `import { Agent, tool } from '@openai/agents';
import { z } from 'zod';

// The SDK's default, which also bounds the lead.
export const MAX_STEPS = 10;
export const TIMEOUT_MS = 30 * 60_000;

export const search = tool({
  name: 'search',
  description: 'Searches the web.',
  parameters: z.object({ query: z.string() }),
  execute: async ({ query }) => \`Results for \${query}\`,
});

const researcher = new Agent({
  name: 'Researcher',
  instructions: 'Research the task, and report what you found.',
  tools: [search],
});

const research = researcher.asTool({
  toolName: 'research',
  toolDescription: 'Researches a task.',
  runOptions: { maxTurns: MAX_STEPS, toolNotFoundBehavior: 'return_error_to_model' },
  customOutputExtractor({ finalOutput }) {
    // An empty reply also ends a run normally.
    if (!finalOutput?.trim()) throw new Error('The researcher did not finish.');
    return finalOutput;
  },
});
research.timeoutMs = TIMEOUT_MS;

export const lead = new Agent({
  name: 'Lead',
  instructions: 'Answer the user, and delegate any research.',
  tools: [research],
});
`,
  target: target('openAiAgentsTarget', 'handback/openai-agents/target', 'research', {
    more: `
  // What you pass to run(). Without this, a call of a tool that does not exist ends the round.
  options: { toolNotFoundBehavior: 'return_error_to_model' },
  // The SDK ends the round if a model gives two calls one id. Take this out if your provider does that.
  lacks: ['tool-call-id'],`,
  }),
};

const langChainTools = `// Keep your own provider and model: in a simulated run, the global fetch answers for any host.
const model = new ChatOpenAI({ model: 'gpt-4.1' });

export const search = tool(async ({ query }) => \`Results for \${query}\`, {
  name: 'search',
  description: 'Searches the web.',
  schema: z.object({ query: z.string() }),
});

// LangChain never answers a call whose arguments are not JSON. Given none, it is refused by the tool's schema.
function keepBrokenCalls({ messages }: { messages: BaseMessage[] }): { messages: BaseMessage[] } {
  const reply = messages.at(-1) as AIMessage;
  const broken = (reply.invalid_tool_calls ?? []).map(({ id, name = '' }) => ({ id, name, args: {} }));
  const tool_calls = [...(reply.tool_calls ?? []), ...broken];
  return { messages: broken.length > 0 ? [new AIMessage({ id: reply.id, content: reply.content, tool_calls })] : [] };
}`;

const runResearcher = `async function runResearcher(messages: BaseMessage[], stop?: AbortSignal): Promise<BaseMessage> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(stop ? [stop] : [])]);
  // A graph inside another aborts its work only on the outer graph's signal, so this one runs on its own.
  const result = await AsyncLocalStorageProviderSingleton.runWithConfig({}, () =>
    // Each step is three nodes of the graph: the model, the hook after it, then its tools.
    researcher.invoke({ messages }, { signal, recursionLimit: 3 * MAX_STEPS }),
  );
  const last = result.messages.at(-1);
  const { finish_reason } = (last?.response_metadata ?? {}) as { finish_reason?: string };
  // A child whose reply was cut or empty also returns normally.
  if (!last?.text.trim() || finish_reason !== 'stop') throw new Error('The researcher did not finish.');
  return last;
}`;

const langGraph: Example = {
  dependencies: ['langchain', '@langchain/langgraph'],
  agents: `import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { tool } from '@langchain/core/tools';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { z } from 'zod';

${bounds}

${langChainTools}

const researcher = createReactAgent({
  llm: model,
  prompt: 'Research the task, and report what you found.',
  tools: [search],
  postModelHook: keepBrokenCalls,
});

${runResearcher}

const research = tool(async ({ task }, { signal }) => (await runResearcher([new HumanMessage(task)], signal)).text, {
  name: 'research',
  description: 'Hands a task to the researcher.',
  schema: z.object({ task: z.string() }),
});

export const lead = createReactAgent({
  llm: model,
  prompt: 'Answer the user, and delegate any research.',
  tools: [research],
  postModelHook: keepBrokenCalls,
}).withConfig({ recursionLimit: 3 * MAX_STEPS });
`,
  target: target('langGraphTarget', 'handback/langgraph/target', 'research'),
};

const deepagents: Example = {
  dependencies: ['deepagents'],
  agents: `import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { RunnableLambda } from '@langchain/core/runnables';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { isGraphBubbleUp } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import { createDeepAgent } from 'deepagents';
import { createAgent, createMiddleware, modelCallLimitMiddleware, ToolMessage, tool } from 'langchain';
import { z } from 'zod';

${bounds}

${langChainTools}

const brokenCalls = createMiddleware({ name: 'BrokenCalls', afterModel: keepBrokenCalls });

const researcher = createAgent({
  model,
  systemPrompt: 'Research the task, and report what you found.',
  tools: [search],
  middleware: [brokenCalls],
});

${runResearcher}

// Without this, a failure of one call ends the whole round.
const failuresAsResults = createMiddleware({
  name: 'FailuresAsResults',
  async wrapToolCall(request, handler) {
    try {
      return await handler(request);
    } catch (error) {
      // A pause for approval is thrown too, and is no failure.
      if (isGraphBubbleUp(error)) throw error;
      return new ToolMessage({ tool_call_id: request.toolCall.id ?? '', status: 'error', content: \`Failed: \${error}\` });
    }
  },
});

export const lead = createDeepAgent({
  model,
  systemPrompt: 'Answer the user, and delegate any research.',
  middleware: [modelCallLimitMiddleware({ runLimit: MAX_STEPS, exitBehavior: 'error' }), brokenCalls, failuresAsResults],
  subagents: [
    {
      name: 'researcher',
      description: 'Researches a task.',
      runnable: RunnableLambda.from(async ({ messages }: { messages: BaseMessage[] }, { signal }) => ({
        messages: [await runResearcher(messages, signal)],
      })),
    },
  ],
});
`,
  target: target('deepagentsTarget', 'handback/langchain/target', 'researcher'),
};

const mastra: Example = {
  dependencies: ['@mastra/core'],
  agents: `import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import { z } from 'zod';

${bounds}

// Keep your own provider and model: in a simulated run, the global fetch answers for any host.
const model = { id: 'openai/gpt-5', url: 'https://provider.invalid/v1' } as const;

export const search = createTool({
  id: 'search',
  description: 'Searches the web.',
  inputSchema: z.object({ query: z.string() }),
  execute: async ({ query }) => \`Results for \${query}\`,
});

const researcher = new Agent({
  id: 'researcher',
  name: 'Researcher',
  instructions: 'Research the task, and report what you found.',
  model,
  tools: { search },
  defaultOptions: { maxSteps: MAX_STEPS, modelSettings: { timeout: { totalMs: TIMEOUT_MS } } },
});

const research = createTool({
  id: 'research',
  description: 'Hands a task to the researcher.',
  inputSchema: z.object({ task: z.string() }),
  async execute({ task }, { abortSignal }) {
    const { finishReason, steps } = await researcher.generate(task, { abortSignal });
    const answer = steps.at(-1)?.text;
    // A child that ran out of steps, or whose reply was cut or empty, also returns normally.
    if (finishReason !== 'stop' || !answer?.trim()) throw new Error('The researcher did not finish.');
    return answer;
  },
});

export const lead = new Agent({
  id: 'lead',
  name: 'Lead',
  instructions: 'Answer the user, and delegate any research.',
  model,
  tools: { research },
  defaultOptions: { maxSteps: MAX_STEPS },
});
`,
  target: target('mastraTarget', 'handback/mastra/target', 'research'),
};

/** A project often has the packages of those that follow its own, so the order matters. */
export const examples = [mastra, deepagents, openAiAgents, langGraph, aiSdk];

export const withoutFramework: Omit<Example, 'dependencies'> = {
  agents: `type Tool = { name: string; run(text: string, signal: AbortSignal): Promise<string> };
type ToolCall = { id: string; function: { name: string; arguments: string } };
type Message = { role: string; content?: string; tool_call_id?: string; tool_calls?: ToolCall[] };
type Choice = { message: Message; finish_reason: string };

${bounds}

export const search: Tool = { name: 'search', run: async (text) => \`Results for \${text}\` };

const research: Tool = {
  name: 'research',
  run(task, stop) {
    const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);
    return untilAborted(signal, runAgent(task, [search], signal));
  },
};

${untilAborted}

export const ask = (text: string, signal: AbortSignal): Promise<string> => runAgent(text, [research], signal);

// Keep your own client and model: in a simulated run, the global fetch answers for any host.
async function callModel(messages: Message[], tools: Tool[], signal: AbortSignal): Promise<Choice> {
  const parameters = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] };
  const offered = tools.map(({ name }) => ({ type: 'function', function: { name, parameters } }));
  const response = await fetch('https://provider.invalid/v1/chat/completions', {
    method: 'POST',
    headers: { authorization: \`Bearer \${process.env.OPENAI_API_KEY}\`, 'content-type': 'application/json' },
    body: JSON.stringify({ model: 'gpt-5', messages, tools: offered }),
    signal,
  });
  if (!response.ok) throw new Error(\`The model call failed with \${response.status}.\`);
  return ((await response.json()) as { choices: [Choice] }).choices[0];
}

// A failure is that call's result. If it were thrown, the other calls' work would be lost.
async function callTool(call: ToolCall, tools: Tool[], signal: AbortSignal): Promise<Message> {
  const result = (content: string): Message => ({ role: 'tool', tool_call_id: call.id, content });
  try {
    const tool = tools.find(({ name }) => name === call.function.name);
    if (!tool) throw new Error('There is no such tool.');
    return result(await tool.run(JSON.parse(call.function.arguments).text, signal));
  } catch (error) {
    return result(\`Failed: \${error}\`);
  }
}

async function runAgent(task: string, tools: Tool[], signal: AbortSignal): Promise<string> {
  const messages: Message[] = [{ role: 'user', content: task }];
  for (let step = 0; step < MAX_STEPS; step += 1) {
    const { message, finish_reason } = await callModel(messages, tools, signal);
    if (!message.tool_calls) {
      if (finish_reason !== 'stop' || !message.content?.trim()) throw new Error('The reply was cut or empty.');
      return message.content;
    }
    messages.push(message, ...(await Promise.all(message.tool_calls.map((call) => callTool(call, tools, signal)))));
  }
  throw new Error('The agent ran out of steps.');
}
`,
  target: target('promptTarget', 'handback/target', 'research', { top: 'prompt: ask' }),
};
