about: A cut never splits a character, which a provider would refuse. The answer begins with a marker of eight places.
limits: { maxResultChars: 11 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ wait: first, offset: 11, as: inside-one }]
  worker:
    script: [{ says: 🚧🚧🚧🚧🚧🚧🚧🚧🚧🚧🚧🚧 }]
expect:
  calls:
    first: { text: characters 0-10 of }
    inside-one: { text: characters 12-22 of }
