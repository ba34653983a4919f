about: A reply that a content filter stopped is reported as cut short, so the parent is advised to resume a request that will be refused again.
file: work/leg.ts
replace: |-
  else if (how === 'filtered') this.fail('content_filter', "The provider's content filter refused it.");
      else this.fail(
with: |-
  else this.fail(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: filtered, says: The recipe is }] }
