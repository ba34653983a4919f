about: Only the outermost value of a tool is made visible, so a Map inside an object reaches the model empty.
file: ports/tool-value.ts
replace: |-
  toJson(value, visible)
with: |-
  toJson(visible(value))
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: lookup, returns: nested, as: lookup }] }] }
