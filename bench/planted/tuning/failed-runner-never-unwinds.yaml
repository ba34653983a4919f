about: A runner that calls its model by itself is not released when it throws, so its child is cleaning up for ever and cannot be resumed.
file: work/leg-run.ts
replace: |-
  } catch (error) {
      release();
with: |-
  } catch (error) {
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: { runner: remote, script: [{ fault: error }] }
  expect: { calls: { more: { status: completed } } }
