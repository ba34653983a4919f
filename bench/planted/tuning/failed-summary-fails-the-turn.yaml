about: An error of the host's `shorten` is not caught, so a child with a full context fails where it should go on without a summary.
file: work/make-room.ts
replace: |-
  } catch {
      return undefined;
    } finally {
with: |-
  } finally {
witness:
  host: { shorten: { fault: error } }
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 6, calls: [{ tool: read, size: 2500 }] }] }
  expect: { calls: { job: { status: completed } } }
