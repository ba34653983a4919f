about: An empty answer falls back on the last one in the transcript, so a resumed child that says nothing completes with the answer to its earlier task.
file: work/leg-run.ts
replace: |-
  else if (isBlank(answer)) leg.fail('empty_answer', 'Its answer was empty.');
    else leg.complete(answer);
with: |-
  else {
      const stored = leg.thread.transcript.messages.findLast(
        (message) => message.role === 'assistant' && message.toolCalls.length === 0,
      );
      const text = isBlank(answer) ? stored?.text : answer;
      if (text) leg.complete(text);
      else leg.fail('empty_answer', 'Its answer was empty.');
    }
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: { script: [{}, { fault: empty }] }
  expect: { calls: { more: { status: failed, reason: empty_answer } } }
