about: A host gives `prompt` files that no provider could be sent.
agents:
  lead: { script: [{ calls: [{ tool: search }] }] }
  worker: {}
events:
  - { at: 1m, do: misuse, option: files, value: chart.png }
  - { at: 1m, do: misuse, option: files, value: [{ data: aGk= }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: png, data: aGk= }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png, data: aGk=, url: "https://files.example/a" }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png, url: chart.png }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png, data: "data:image/png;base64,aGk=" }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png, data: "aGk= and more" }] }
  - { at: 1m, do: misuse, option: files, value: [{ mediaType: image/png, data: [104] }] }
