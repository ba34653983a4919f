import { openAiAgentsTarget } from 'handback/openai-agents/target';
import { createConversation } from './conversation.js';
import { promises } from './limits.js';
import { publish, search } from './tools.js';

export default openAiAgentsTarget({
  name: 'studio',
  start: (world) => createConversation((input, options) => world.askPerson(input, options)),
  subAgents: 'commission',
  tools: [search],
  guardedTools: [publish],
  promises,
  strict: ['failed-tool', 'no-retry', 'silent-cut', 'long-tool-result', 'ended-in-background', 'unannounced'],
  handles: ['looping-lead', 'many-tools', 'forgery'],
  // The SDK ends a run in which two calls share an id.
  lacks: ['tool-call-id'],
});
