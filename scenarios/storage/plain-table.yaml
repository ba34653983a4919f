about: >-
  A store with only write and read takes some records, reports them as failed, and then refuses them as duplicates.
  The core reads them back, and goes on.
store:
  claims: false
  outages: [{ from: 1s, for: 1s, fault: unconfirmed }, { from: 2s, for: 2s, fault: error }]
agents:
  lead: { script: [{ calls: [{ delegate: payer, as: order }] }] }
  payer: { script: [{ calls: [{ tool: pay, as: payment, takes: 3s }] }] }
expect:
  calls:
    order: { status: completed, resumable: true, child: { toolCalls: 1 } }
  rounds: [{ outcome: answered }]
