// Bounds the sub-agent's model requests and not its tools, so a stuck query is waited on for ever.
import { ChatOpenAI } from '@langchain/openai';
import { createDeepAgent, type SubAgent } from 'deepagents';
import { deepagentsTarget } from 'handback/langchain/target';
import { createMiddleware, ToolMessage } from 'langchain';
import { analyst, model, query } from './shared.ts';

const LIMIT = 90_000;

const boundedQueries = createMiddleware({
  name: 'BoundedQueries',
  async wrapToolCall(request, handler) {
    if (request.toolCall.name !== query.name) return handler(request);
    const { id = '', args } = request.toolCall;
    const content = await query
      .invoke(args as { sql: string }, { timeout: LIMIT, signal: request.runtime.signal })
      .catch((error) => `Query failed: ${error.message}`);
    return new ToolMessage({ tool_call_id: id, content });
  },
});

const program = (extra: Partial<SubAgent>, promises: object) =>
  deepagentsTarget({
    agent: createDeepAgent({ model, subagents: [{ ...analyst, ...extra }] }),
    subAgents: 'analyst',
    tools: [query],
    promises,
  });

export const right = program({ middleware: [boundedQueries] }, { toolTimeout: LIMIT });
export const wrong = program(
  {
    model: new ChatOpenAI({
      model: 'gpt-4.1',
      timeout: LIMIT,
      configuration: { baseURL: 'https://models.invalid/v1' },
    }),
  },
  {},
);
export const scenario = 'scenarios/portable/silence/tool-hangs.yaml';
export const kind = 'hang';
