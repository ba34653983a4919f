about: A runner's hooks rewrite a long result that was cut, and it then reads on in its own copy of the transcript.
limits: { maxResultChars: 1000 }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ tool: read, size: 3000, as: long }]
      - calls: [{ read: long, offset: 1000, as: more }]
      - calls: [{ tool: read, size: 500, as: short }]
      - calls: [{ read: short, as: whole }]
expect:
  totals: { children: 0 }
  calls:
    more: { status: completed, text: characters 1000-2000 of 3000 }
    whole: { status: completed }
