about: Only a 400 counts as the refusal of a file, so after a 415 or a 422 the file stays and the next round fails too.
file: ports/provider-errors.ts
replace: |-
  [400, 415, 422].some
with: |-
  [400].some
witness:
  model: { refuses: [image/tiff] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  events:
    - { at: 1m, do: prompt, files: [{ mediaType: image/tiff }] }
    - { at: 2m, do: prompt }
    - { at: 3m, do: prompt, files: [{ mediaType: image/tiff }] }
    - { at: 4m, do: prompt }
    - { at: 5m, do: prompt, files: [{ mediaType: image/tiff }] }
    - { at: 6m, do: prompt }
    - { at: 7m, do: prompt, files: [{ mediaType: image/tiff }] }
    - { at: 8m, do: prompt }
  expect:
    rounds:
      - { outcome: answered }
      - { outcome: failed }
      - { outcome: answered }
      - { outcome: failed }
      - { outcome: answered }
      - { outcome: failed }
      - { outcome: answered }
      - { outcome: failed }
      - { outcome: answered }
