/** Each framework's sub-agent recipe on its own mock model, with nothing of the harness in it. */
export interface Step {
  text?: string;
  /** `work` is an ordinary tool, and any other name a sub-agent's. */
  calls?: { id: string; to: string }[];
  /** The reply has no finish marker. */
  cut?: true;
}

export interface Play {
  /** Each model is given the results of its calls so far. */
  top(results: string[]): Step | Promise<Step>;
  children: Record<string, (results: string[]) => Step | Promise<Step>>;
  work?(): Promise<string>;
  budget?: number;
  streaming?: boolean;
  signal?: AbortSignal;
}

export type Bare = (play: Play) => Promise<unknown>;

type Model = Play['top'];

const schema = {
  type: 'object',
  properties: { note: { type: 'string' } },
  required: ['note'],
  additionalProperties: false,
};
const worked = async () => 'The tool ran.';
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

async function drain(stream) {
  for await (const _part of stream);
}

/** The AI SDK's mock, which Mastra takes too. */
async function languageModels(call: (to: string) => { toolName: string; input: object }) {
  const { MockLanguageModelV4, convertArrayToReadableStream } = await import('ai/test');
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  return (model: Model) => {
    async function reply({ prompt }) {
      const results = prompt.flatMap(({ role, content }) => (role === 'tool' ? content : []));
      const { text, calls = [], cut } = await model(results.map(({ output }) => output.value));
      const toolCalls = calls.map(({ id, to }) => {
        const { toolName, input } = to === 'work' ? { toolName: to, input: { note: 'Go.' } } : call(to);
        return { type: 'tool-call', toolCallId: id, toolName, input: JSON.stringify(input) };
      });
      const end = { finishReason: { unified: calls.length > 0 ? 'tool-calls' : 'stop' }, usage };
      return { text, toolCalls, cut, end };
    }
    return new MockLanguageModelV4({
      async doGenerate(options) {
        const { text, toolCalls, end } = await reply(options);
        return { content: text ? [{ type: 'text', text }] : toolCalls, warnings: [], ...end };
      },
      async doStream(options) {
        const { text, toolCalls, cut, end } = await reply(options);
        const said = text
          ? [
              { type: 'text-start', id: 't' },
              { type: 'text-delta', id: 't', delta: text },
            ]
          : [];
        const closing = [...(text ? [{ type: 'text-end', id: 't' }] : toolCalls), { type: 'finish', ...end }];
        return { stream: convertArrayToReadableStream([...said, ...(cut ? [] : closing)]) };
      },
    });
  };
}

async function aiSdk(): Promise<Bare> {
  const { isStepCount, jsonSchema, ToolLoopAgent, tool } = await import('ai');
  const mock = await languageModels((toolName) => ({ toolName, input: { note: 'Go.' } }));
  const inputSchema = jsonSchema(schema);
  return ({ top, children, work = worked, budget = 300, streaming, signal }) => {
    const run = async (agent, call) => (await (streaming ? agent.stream(call) : agent.generate(call))).text;
    const tools = mapValues(children, (model) => {
      const child = new ToolLoopAgent({
        model: mock(model),
        tools: { work: tool({ inputSchema, execute: work }) },
        stopWhen: isStepCount(budget),
      });
      return tool({
        inputSchema,
        execute: ({ note }, { abortSignal }) => run(child, { prompt: note, abortSignal }),
      });
    });
    return run(new ToolLoopAgent({ model: mock(top), tools }), { prompt: 'Help.', abortSignal: signal });
  };
}

async function openAiAgents(): Promise<Bare> {
  const { Agent, run, setTracingDisabled, tool } = await import('@openai/agents');
  const { assistantMessage, functionCall, modelResponder, ScriptedModel } = await import(
    '@openai/agents/testing'
  );
  setTracingDisabled(true);
  function mock(model: Model) {
    const step = modelResponder(async ({ request: { input } }) => {
      scripted.enqueue(step);
      const results = [input].flat().filter(({ type }) => type === 'function_call_result');
      const { text = '', calls } = await model(results.map(({ output }) => output.text));
      const made = calls?.map(({ id, to }) =>
        functionCall(to, { [to === 'work' ? 'note' : 'input']: 'Go.' }, { callId: id }),
      );
      return made ?? [assistantMessage(text)];
    });
    const scripted = new ScriptedModel([step]);
    return scripted;
  }
  return async ({ top, children, work = worked, budget = 300, streaming, signal }) => {
    const ordinary = tool({ name: 'work', description: '', parameters: schema, execute: work });
    const tools = Object.entries(children).map(([name, model]) => {
      const child = new Agent({ name, model: mock(model), tools: [ordinary] });
      const onStream = streaming ? () => {} : undefined;
      return child.asTool({ runOptions: { maxTurns: budget }, onStream });
    });
    const result = await run(new Agent({ name: 'top', model: mock(top), tools }), 'Help.', {
      signal,
      stream: streaming,
    });
    if (streaming) await drain(result).then(() => result.completed);
  };
}

async function deepagents(): Promise<Bare> {
  const { createDeepAgent } = await import('deepagents');
  const { AIMessage, modelCallLimitMiddleware, tool } = await import('langchain');
  const { fakeModel } = await import('@langchain/core/testing');
  function mock(model: Model) {
    const fake = fakeModel().respond(function respond(messages) {
      fake.respond(respond);
      const { text = '', calls = [] } = model(
        messages.filter(({ type }) => type === 'tool').map(({ text }) => text),
      ) as Step;
      const tool_calls = calls.map(({ id, to }) =>
        to === 'work'
          ? { id, name: to, args: { note: 'Go.' } }
          : { id, name: 'task', args: { description: 'Go.', subagent_type: to } },
      );
      return new AIMessage({ content: text, tool_calls });
    });
    return fake;
  }
  return async ({ top, children, work = worked, budget = 300, streaming, signal }) => {
    const subagents = Object.entries(children).map(([name, model]) => ({
      name,
      description: name,
      systemPrompt: name,
      model: mock(model),
      middleware: [modelCallLimitMiddleware({ runLimit: budget })],
    }));
    const agent = createDeepAgent({
      model: mock(top),
      tools: [tool(work, { name: 'work', schema })],
      subagents,
    });
    const input = { messages: [{ role: 'user', content: 'Help.' }] };
    if (streaming) await drain(await agent.stream(input, { signal, streamMode: ['messages', 'values'] }));
    else await agent.invoke(input, { signal });
  };
}

async function mastra(): Promise<Bare> {
  const { Agent } = await import('@mastra/core/agent');
  const { noopLogger } = await import('@mastra/core/logger');
  const { createTool } = await import('@mastra/core/tools');
  const mock = await languageModels((to) => ({ toolName: `agent-${to}`, input: { prompt: 'Go.' } }));
  function agentOf(name: string, model: Model, rest: object) {
    const agent = new Agent({ id: name, name, instructions: name, model: mock(model), ...rest });
    agent.__registerPrimitives({ logger: noopLogger });
    return agent;
  }
  return async ({ top, children, work = worked, budget = 300, streaming, signal: abortSignal }) => {
    const tools = {
      work: createTool({ id: 'work', description: 'Works.', inputSchema: schema, execute: work }),
    };
    const defaultOptions = { maxSteps: budget };
    const agents = mapValues(children, (model, name) => agentOf(name, model, { tools, defaultOptions }));
    const agent = agentOf('top', top, { agents });
    if (streaming) await (await agent.stream('Help.', { abortSignal })).getFullOutput();
    else await agent.generate('Help.', { abortSignal });
  };
}

export const bare = { 'ai-sdk': aiSdk, 'openai-agents': openAiAgents, deepagents, mastra };
