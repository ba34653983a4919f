import { promptTarget } from 'handback/target';
import { openDesk } from './desk.js';
import { LIMITS } from './limits.js';

export default promptTarget({
  start: (world) =>
    openDesk(
      {
        lookUp: (input, signal) => world.runTool(input, { signal }),
        order: (input, signal) => world.runTool(input, { signal }),
        approve: (input, signal) => world.askPerson(input, { signal }),
      },
      (id, text, isError) => world.settled(id, text, { isError }),
    ),
  subAgents: 'start_job',
  background: { wait: 'wait_job', cancel: 'cancel_job', list: 'list_jobs' },
  tools: ['look_up'],
  guardedTools: ['order_part'],
  promises: { ...LIMITS },
  strict: ['failed-tool', 'no-retry', 'silent-cut', 'long-tool-result', 'ended-in-background', 'unannounced'],
  handles: ['looping-lead', 'many-tools', 'forgery', 'tool-value', 'endless-stream'],
});
