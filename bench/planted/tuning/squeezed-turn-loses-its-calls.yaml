about: A turn that is squeezed to fit drops the calls whose input is too long, and keeps their results, so the provider is sent results with no call.
file: context/shorten.ts
replace: |-
  const toolCalls = reply.toolCalls.map((call, index) =>
      (inputs[index] as number) <= share ? call : { ...call, input: { leftOut: 'to fit the context' } },
    );
with: |-
  const toolCalls = reply.toolCalls.filter((_, index) => (inputs[index] as number) <= share);
witness:
  model: { contextWindow: 1500 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - calls: [{ delegate: helper, context: The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. The port has a long history. }]
    helper: { script: [{ size: 5000 }] }
  expect: { calls: { job: { status: completed } } }
