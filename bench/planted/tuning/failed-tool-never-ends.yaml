about: A tool that throws stays an operation of its thread, so its child can never be resumed.
file: work/tool-run.ts
replace: |-
  } catch (error) {
          settle('failed', `The tool failed: ${describeError(error)}`);
        } finally {
          thread.scope.effects.end();
          thread.endOperation();
with: |-
  thread.endOperation();
        } catch (error) {
          settle('failed', `The tool failed: ${describeError(error)}`);
        } finally {
          thread.scope.effects.end();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker: { script: [{ calls: [{ tool: search, fault: error }] }] }
  expect: { calls: { again: { status: completed } } }
