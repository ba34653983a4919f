import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

export const everyField = `format: 1
name: every-field
about: It uses each field once.
limits: { roundCap: 30m, handOverReserve: 0s, timeout: null, maxDepth: 3, budgetWarnRatio: 0.5 }
host: { streaming: false, ids: false, context: true, budgets: true, startUp: 9m }
store: { takes: 5ms, fault: error }
agents:
  triage:
    script:
      - takes: 20m
        says: Let me ask.
        thinks: Who knows this?
        calls:
          - { delegate: worker, as: a, toolCallId: "", maxModelCalls: true, start: { takes: 1s, fault: die } }
          - { delegate: Worker }
      - calls: [{ resume: a }, { wait: a, offset: 0 }, { send: "a#2" }, { cancel: a }, { list: true }]
      - { takes: 30s, fault: rate-limit, times: 2, ignoresCancel: true }
  worker:
    name: Worker
    maxModelCalls: 20
    script:
      - { repeat: forever, calls: [{ tool: search, takes: 2s, fault: error, ignoresCancel: true }] }
events:
  - { at: 45m, do: prompt }
expect:
  invariants: { correlation: pass }
  rounds: [{ outcome: answered, endedAt: 25m 30s, delivered: [a] }]
  calls:
    a: { status: handed_over, reason: null, issuedAt: 20m, settledAt: 25m, child: { state: running } }
  totals: { children: 1, modelCalls: 16 }
  fingerprint: "0123"
control: { without: [round-budget], breaks: [inside-round] }
schedule: { timer 5000ms: { takes: 1s, tie: -1 } }
`;

/** A folder for one test file, with a function that saves a file in it and returns its path. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'handback é '));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (name: string, content: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  return { folder, save };
}

/** `text` with a few pieces cut out, repeated, or replaced by punctuation and stray bytes. */
export function damaged(text: string): fc.Arbitrary<Buffer> {
  const pieces = [
    ...'{}[]:,-"\'#&*!|>?\n\t\r\0\u001b',
    'null',
    '<<',
    '---',
    '-1',
    '1e999',
    '__proto__',
    '  ',
  ];
  const insertion = fc.oneof(
    fc.constantFrom('', ...pieces).map((piece) => Buffer.from(piece)),
    fc.uint8Array({ maxLength: 3 }),
    fc.nat(text.length).map((from) => Buffer.from(text.slice(from, from + 40))),
  );
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), insertion);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, inserted]) =>
          Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)]),
        Buffer.from(text),
      ),
    );
}
