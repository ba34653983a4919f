import { expect, test } from 'vitest';
import { idIn } from './ids.ts';

test.each([
  ['{"status":"running","id":"3f2a-9"}', '3f2a-9'],
  ['{"toolCallId":"c1","jobId":7}', '7'],
  ['{"task_id":"research"}', 'research'],
  ['job-1', 'job-1'],
  ['Started 1 researcher with id: agent_b.', 'agent_b'],
  ['Started job_12. Call wait_agent for its result.', 'job_12'],
  ['Started job 3 on gpt-5.', '3'],
  ['Job 3: started.', '3'],
  ['Started 1 background job: j7', 'j7'],
  ['{"requestId":"r1","started":1,"ids":[4]}', '4'],
  ['{"request_id":"r1"}', 'r1'],
  ['Started "[hb:t1] Do this task." as team:7', 'team:7'],
  ['Started.', undefined],
  ['It runs in the background.', undefined],
])('the id in %s is %s', (receipt, id) => {
  expect(idIn(receipt)).toBe(id);
});
