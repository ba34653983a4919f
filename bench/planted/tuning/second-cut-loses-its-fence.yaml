about: An answer that is cut again to share its turn is sent without its fence, so the child's words pass for the core's.
file: context/recut.ts
replace: |-
  ${readOn}${guidance}\n${quote('text', page.text)}`;
with: |-
  ${readOn}${guidance}\n${page.text}`;
witness:
  limits: { maxResultChars: 2000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
    worker: { script: [{ size: 1900 }] }
