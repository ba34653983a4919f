about: Describing an error can throw, so a child whose model fails with an unprintable one is never ended.
file: text.ts
replace: |-
  try {
      return String(error instanceof Error ? error.message : error);
    } catch {
      return 'an error that cannot be printed';
    }
with: |-
  return String(error instanceof Error ? error.message : error);
witness:
  agents:
    lead:
      script:
        - { repeat: 3, calls: [{ delegate: worker }] }
    worker: { script: [{ fault: rejected, times: 9 }] }
