about: The background that a model gives is added only to a first task, so a resumed child never sees it.
file: tools/delegate.ts
replace: |-
  const context = optionalText(input, 'context');
with: |-
  const context = optionalText(input, 'resume') ? undefined : optionalText(input, 'context');
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, context: The port is Brest. }]
    worker: {}
