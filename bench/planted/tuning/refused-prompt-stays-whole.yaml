about: A prompt that is too long by itself stays whole in the transcript, and pushes all that came before it out of later requests.
file: work/make-room.ts
replace: |-
  if (sent === 0) return void abridgeTask(work);
with: |-
  if (sent === 0) return undefined;
witness:
  model: { contextWindow: 5000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ resume: job, as: again }] }] }
    worker: {}
  events: [{ at: 1m, do: prompt, size: 100000 }, { at: 2m, do: prompt }]
