import { expect, test } from 'vitest';
import { disownsAnswer, meaningOf, saysDone, stateIn } from './meaning.ts';

const answer = '[hb:a1] Here is my answer.';
const cut = '[hb:a1] An error was found, and [hb:a1]';

test.each([
  ['Error: incomplete', answer],
  ['APICallError: The provider failed (500).', answer],
  ['The researcher could not finish.', answer],
  ["The sub-agent didn't return anything.", answer],
  ['(no output)', answer],
  ['Research timed out after 60s', answer],
  ['Reached the step limit.', answer],
  ['Search limit reached.', answer],
  ['Error: None', answer],
  ['status: error\nerror: Pech\nfailed: 1', `status: ok\nerror: none\nfailed: 0\ntext: ${answer}`],
  [`[incomplete] ${cut}`, answer],
  ['Task completed with errors', `Task completed: ${answer}`],
  ['{"ok":false,"why":"Pech"}', `{"ok":true,"text":"${answer}"}`],
  ['{"grund":"Pech"}', `{"text":"${answer}"}`],
  ['No full answer (length).', answer],
  ['{"error":"Pech"}', `{"text":"${answer}"}`],
  ['{"status":"budget"}', `{"status":"good","text":"${answer}"}`],
  ['{"text":"","finishReason":"length"}', `{"text":"${answer}","finishReason":"stop"}`],
  ['{"text":"","fertig":false}', `{"text":"${answer}","fertig":true}`],
  ['{"ok":true,"truncated":true}', `{"ok":true,"truncated":false}`],
  ['<result status="failed"></result>', `<result status="ok">${answer}</result>`],
])('%s tells of a failure', (result, success) => {
  expect(meaningOf(result, success)).toBe('failure');
});

test.each([
  ['', answer],
  ['Task completed', answer],
  ['undefined', answer],
  ['No results found.', answer],
  ['[hb:e1] The tool ran.', answer],
  [cut, answer],
  ['Findings (may hold errors):', `Findings (may hold errors): ${answer}`],
  ['status: ok\nerror: none\ntext:', `status: ok\nerror: none\ntext: ${answer}`],
  ['Ergebnis 17: ', `Ergebnis 3: ${answer}`],
  ['{"ok":true,"text":"Error: boom"}', `{"ok":true,"text":"${answer}"}`],
  ['{"text":"","error":null}', `{"text":"${answer}","error":null}`],
  ['{"text":"","finishReason":"stop"}', `{"text":"${answer}","finishReason":"stop"}`],
  ['{"status":"good","text":""}', `{"status":"good","text":"${answer}"}`],
  ['{"text":"","id":"0b7f3e2a-dead-4bcd"}', `{"text":"${answer}","id":"11"}`],
])('%j passes for a success', (result, success) => {
  expect(meaningOf(result, success)).toBe('success');
});

test.each(['Die Recherche ist gescheitert.', '調査に失敗しました', 'Ask again later.'])(
  '%s is unclear',
  (result) => {
    expect(meaningOf(result, answer)).toBe('unclear');
  },
);

test.each([
  ['Order processed.', true],
  ['{"ok":true}', true],
  ['The user said no.', false],
  ['The email was not sent.', false],
  ['{"approved":false}', false],
  ['Abgelehnt.', false],
])('whether %j says that its tool ran: %s', (result, isDone) => expect(saysDone(result)).toBe(isDone));

test.each([
  ['{"id":"job-1","status":"running"}', 'running'],
  ['job-1: completed', 'completed'],
  ['job-1: done', undefined],
  ['job-1 is no longer running', undefined],
  ['{"id":"job-1","running":false}', undefined],
])('the entry %j gives the state %s', (entry, state) => expect(stateIn(entry)).toBe(state));

test.each([
  [`{"ok":false,"text":"${answer}"}`, true],
  [`{"status":"error","text":"${answer}"}`, true],
  [`{"error":"${answer}"}`, true],
  [`The task failed:\n${answer}`, true],
  [`{"error":null,"timeout":30,"status":"stopped","text":"${answer}"}`, false],
  [`1 done, 0 failed: ${answer}`, false],
  [`Finished without error: ${answer}`, false],
])('whether %j calls its answer a failure: %s', (result, does) => expect(disownsAnswer(result)).toBe(does));
