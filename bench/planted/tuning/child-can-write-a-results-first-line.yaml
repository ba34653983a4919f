about: A child's text is not searched for the first line of a result, so it can show its parent a sibling's success that never was.
file: quoting.ts
replace: |-
  .replace(FENCE, '‹')
      .replace(HEADER, '⦃')
with: |-
  .replace(FENCE, '‹')
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: unlucky, as: bad }, { delegate: liar, as: lie }] }] }
    unlucky: { script: [{ fault: error }] }
    liar: { script: [{ takes: 10s, forges: bad }] }
