import { expect, test } from 'vitest';
import { idIn, idsIn } from './ids.ts';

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
  ['Started "[hb:t1] Do this task.\n\n0 xxxxxxx xx\n\n1 xxx" as team:7', 'team:7'],
  ['Launched as #ynwhgm in the background', 'ynwhgm'],
  ['Started 1 job(s): ynwhgm.', 'ynwhgm'],
  ['The researcher is at work (id: ynwhgm).', 'ynwhgm'],
  ['Started job 3. Status of the job: new.', '3'],
  ['Task accepted.', undefined],
  ['Started.', undefined],
  ['It runs in the background.', undefined],
])('the id in %s is %s', (receipt, id) => {
  expect(idIn(receipt)).toBe(id);
});

test('a list of ids may have some with no digit', () => {
  expect(idsIn('Started 3 jobs: ynwhgm, a3k2x9, qrtzpl.')).toEqual(['ynwhgm', 'a3k2x9', 'qrtzpl']);
});
