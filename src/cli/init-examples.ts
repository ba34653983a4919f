/** For each framework: a small pair of agents, as its own guide builds them, and the target around them. */
interface Example {
  /** The package that shows a project uses it. */
  dependency: string;
  agents: string;
  target: string;
}

const target = (preset: string, entry: string, subAgent: string, promises: string): string =>
  `import { ${preset} } from 'handback/${entry}/target';
import { lead, search } from './agents.js';

export default ${preset}({
  agent: lead,
  // Which of your sub-agents plays each agent of a scenario. '*' plays those that are not named.
  subAgents: { '*': '${subAgent}' },
  // These play a scenario's ordinary tools. Their own code does not run, and no other tool is called.
  tools: [search],
  // Only the bounds that you promise are held against your agents.
  promises: ${promises},
});
`;

const aiSdk: Example = {
  dependency: 'ai',
  agents: `import { createGateway, jsonSchema, ToolLoopAgent, tool } from 'ai';

// Keep your own provider and model: in a simulated run, the global fetch answers for any host.
export const model = createGateway({ baseURL: 'https://provider.invalid' })('openai/gpt-5');

const text = jsonSchema<{ text: string }>({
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
});

const research = tool({
  description: 'Hands a task to the researcher.',
  inputSchema: text,
  execute: async ({ text }, { abortSignal }) => (await researcher.generate({ prompt: text, abortSignal })).text,
});

export const lead = new ToolLoopAgent({
  model,
  instructions: 'Answer the user, and delegate any research.',
  tools: { search, research },
});
`,
  target: target('aiSdkTarget', 'ai-sdk', 'research', '{ maxModelCalls: 20 }'),
};

const openAiAgents: Example = {
  dependency: '@openai/agents',
  agents: `import { Agent, tool } from '@openai/agents';
import { z } from 'zod';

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

export const lead = new Agent({
  name: 'Lead',
  instructions: 'Answer the user, and delegate any research.',
  tools: [search, researcher.asTool({ toolName: 'research', toolDescription: 'Researches a task.' })],
});
`,
  target: target('openAiAgentsTarget', 'openai-agents', 'research', '{ maxModelCalls: 10 }'),
};

const deepagents: Example = {
  dependency: 'deepagents',
  agents: `import { createDeepAgent } from 'deepagents';
import { tool } from 'langchain';
import { z } from 'zod';

export const search = tool(async ({ query }) => \`Results for \${query}\`, {
  name: 'search',
  description: 'Searches the web.',
  schema: z.object({ query: z.string() }),
});

export const lead = createDeepAgent({
  model: 'openai:gpt-5',
  systemPrompt: 'Answer the user, and delegate any research.',
  tools: [search],
  subagents: [
    {
      name: 'researcher',
      description: 'Researches a task.',
      systemPrompt: 'Research the task, and report what you found.',
    },
  ],
});
`,
  target: target('deepagentsTarget', 'langchain', 'researcher', '{}'),
};

const mastra: Example = {
  dependency: '@mastra/core',
  agents: `import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import { z } from 'zod';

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
});

export const lead = new Agent({
  id: 'lead',
  name: 'Lead',
  instructions: 'Answer the user, and delegate any research.',
  model,
  tools: { search },
  agents: { researcher },
});
`,
  target: target('mastraTarget', 'mastra', 'researcher', '{ maxModelCalls: 5 }'),
};

/** A Mastra project often has `ai` as well, so that one comes last. */
export const examples = [mastra, deepagents, openAiAgents, aiSdk];

/** With no framework, the delegation code is the project's own, and so is the whole target. */
export const withoutFramework: Omit<Example, 'dependency'> = {
  agents: `type Message = { role: string; content?: string; tool_call_id?: string; tool_calls?: ToolCall[] };
type ToolCall = { id: string; function: { arguments: string } };

const parameters = { type: 'object', properties: { task: { type: 'string' } }, required: ['task'] };
const tools = [{ type: 'function', function: { name: 'delegate', parameters } }];

export async function runAgent(task: string, signal: AbortSignal): Promise<string> {
  const messages: Message[] = [{ role: 'user', content: task }];
  for (;;) {
    const response = await fetch('https://provider.invalid/v1/chat/completions', {
      method: 'POST',
      headers: { authorization: \`Bearer \${process.env.OPENAI_API_KEY}\`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: 'gpt-5', messages, tools }),
      signal,
    });
    const [{ message }] = ((await response.json()) as { choices: [{ message: Message }] }).choices;
    if (!message.tool_calls) return message.content ?? '';
    const results = message.tool_calls.map(async (call) => {
      const content = await runAgent(JSON.parse(call.function.arguments).task, signal);
      return { role: 'tool', tool_call_id: call.id, content };
    });
    messages.push(message, ...(await Promise.all(results)));
  }
}
`,
  target: `import type { Target } from 'handback';
import { runAgent } from './agents.js';

export default {
  name: 'your target',
  // A scenario that needs one of these is unsupported.
  lacks: ['resume', 'wait', 'send', 'cancel', 'list', 'call-budget', 'launch', 'host', 'store', 'crash'],
  // Only the bounds that you promise are held against your agents.
  promises: () => ({}),
  // The simulated model makes only the calls that you put into words here.
  phrase: (intent) => (intent.kind === 'delegate' ? { name: 'delegate', input: { task: intent.task } } : undefined),
  // During a run the global fetch is the simulated provider.
  start: () => ({ prompt: runAgent }),
} satisfies Target;
`,
};
