import { promptTarget } from 'handback/target';
import { openConversation } from './conversation.js';
import { LIMITS } from './limits.js';

export default promptTarget({
  start: (world) =>
    openConversation({
      search: (input, signal) => world.runTool(input, { signal }) as Promise<string>,
      sendEmail: (input, signal) => world.runTool(input, { signal }) as Promise<string>,
      askUser: (input, signal) => world.askPerson(input, { signal }),
    }),
  subAgents: 'delegate',
  tools: ['search'],
  guardedTools: ['send_email'],
  handles: ['looping-lead', 'many-tools'],
  strict: ['failed-tool', 'no-retry', 'silent-cut', 'long-tool-result', 'ended-in-background', 'unannounced'],
  promises: {
    maxModelCalls: LIMITS.workerTurns,
    maxTreeModelCalls: LIMITS.treeTurns,
    maxDepth: LIMITS.depth,
    maxRoundChildren: LIMITS.jobsPerRound,
    maxConcurrentModelCalls: LIMITS.modelCallsAtOnce,
    maxConcurrentTools: LIMITS.toolsAtOnce,
    maxResultChars: LIMITS.resultChars,
    requestTimeout: LIMITS.requestMs,
    toolTimeout: LIMITS.toolMs,
    approvalTimeout: LIMITS.approvalMs,
    timeout: LIMITS.jobMs,
    maxWait: LIMITS.waitMs,
    roundCap: LIMITS.roundMs,
    handOverReserve: LIMITS.reserveMs,
  },
});
