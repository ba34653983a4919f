about: Only a round that answers clears its cap, so one that is stopped or fails leaves a timer that keeps the process alive for half an hour.
file: work/round.ts
replace: |-
  clearTimeout(this.cap);
with: |-
  if (outcome === 'answered') clearTimeout(this.cap);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: stop }]
