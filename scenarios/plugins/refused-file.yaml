about: >-
  The user sends pictures, and later a PDF that the provider will not take. That round fails. The next
  ones are answered, with the pictures and without the PDF, also after a restart.
model: { refuses: [application/pdf] }
agents:
  lead: {}
events:
  - at: 1m
    do: prompt
    files:
      - { mediaType: image/png, filename: chart.png }
      - { mediaType: image/jpeg, form: base64 }
      - { mediaType: image/png, form: url }
  - { at: 2m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 3m, do: prompt }
  - { at: 4m, do: crash }
  - { at: 5m, do: prompt }
expect:
  rounds:
    [{ outcome: answered }, { outcome: answered }, { outcome: failed }, { outcome: answered }, { outcome: answered }]
  totals: { children: 0 }
