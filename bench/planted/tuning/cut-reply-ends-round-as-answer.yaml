about: A round whose reply is cut short ends with the text that it has, so the user is given half a reply as the answer.
file: work/round.ts
replace: |-
  else this.fail('failed', "The top agent's reply was cut short.");
with: |-
  else this.conclude(this.draft.text);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { says: The first half, fault: cut }] }
    worker: {}
