about: The lead has no budget of its own, and never stops looking. After 300 turns it is made to answer.
agents:
  lead: { script: [{ repeat: forever, calls: [{ list: true, as: list }] }] }
  worker: {}
expect:
  totals: { children: 0 }
  calls:
    list: { text: There are no sub-threads. }
  rounds: [{ outcome: answered, endedAt: 301s }]
control: { without: [last-turn], breaks: [inside-round] }
