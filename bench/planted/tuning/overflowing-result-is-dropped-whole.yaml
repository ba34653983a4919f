about: When the excess ends inside a result, the shortening drops that whole turn, so the lead never sees an answer that could have been cut to fit.
file: context/shorten.ts
replace: |-
  while (from > 0 && from !== task + 1 && cut[from]?.role === 'tool') from -= 1;
with: ''
witness:
  model: { contextWindow: 4000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}] }
    worker: { script: [{ size: 19000 }] }
  expect: { rounds: [{ outcome: answered }] }
