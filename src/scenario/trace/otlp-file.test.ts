import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../examples.fixture.ts';
import { InputError } from '../input-error.ts';
import { importTrace } from './import.ts';
import { importText, save } from './imported.fixture.ts';
import { agent, chat, other, request, spansOf, tool } from './spans.fixture.ts';

const child = agent('worker')(
  1_000,
  4_000,
  chat(1_000, 2_000),
  tool('search')(2_000, 3_000),
  chat(3_000, 4_000),
);
const root = agent('top')(0, 5_000, chat(0, 1_000), tool('ask')(1_000, 4_000, child), chat(4_000, 5_000));
const spans = spansOf(root);
const lines = spans.map((span) => request([span]));
const clean = importText(request(spans)).text;

test.each([
  ['JSON Lines', `${lines.join('\n')}\n`],
  ['a byte-order mark, CRLF and blank lines', `\ufeff${lines.join('\r\n\r\n')}`],
  ['a title and comments', `Tuesday: the export\n# first\n${lines.join('\n// next\n')}`],
  ['indented JSON', JSON.stringify(JSON.parse(request(spans)), null, 2)],
  ['a list of requests', `[${lines}]`],
  ['spans in another order, and sent twice', request([...spans, ...spans].reverse())],
  ['times as numbers', request(spans).replace(/"(\d{19})"/g, '$1')],
  ['metrics and logs between', lines.join('\n{"resourceMetrics":[]}\n')],
])('reads %s', (_, text) => {
  expect(importText(text).text).toBe(clean);
});

const twoTraces = `${request(spansOf(other(0, 9), 'cd'.repeat(16)))}\n${request(spans)}`;

test('lists several traces, those with agents first, and picks one by its id', () => {
  expect(() => importText(twoTraces)).toThrow(
    /holds 2 traces\. Pick one with --trace-id:\n {2}(ab){16} {2}2027-\S+ {2}5s {2}spans: 8 {2}top\n {2}(cd){16}.*no agent span$/,
  );
  expect(importText(twoTraces, 'AB'.repeat(16)).text).toBe(clean);
  expect(() => importText(twoTraces, 'ab'.repeat(15))).toThrow(`Did you mean ${'ab'.repeat(16)}?`);
});

const withFirst = (changes) => `${lines[1]}\n${request([{ ...spans[0], ...changes }])}`;
const chain = (depth) => agent('a')(0, 1, ...(depth > 0 ? [chain(depth - 1)] : []));

test.each([
  ['an empty file', '', ': is no trace'],
  ['other JSON', '{"name": "x"}', ': is no trace'],
  ['a scenario', 'agents:\n  a: { script: [] }', ':2: is no trace'],
  ['no agent spans', request(spansOf(other(0, 9, chat(0, 9)))), 'has no agent spans'],
  ['a cut line', `${lines[0]}\n${lines[1].slice(0, 50)}`, ':2: not valid JSON: the file ends'],
  ['a line that lost its start', `${lines[0].slice(4)}\n${lines[1]}`, ':1: is no trace'],
  ['broken JSON', `${lines[0]}\n\n{"a": nope}`, ':3: not valid JSON'],
  ['gzip', gzipSync(lines[0]), 'compressed traces are not read'],
  [
    'Latin-1',
    Buffer.from(`${lines[0]}\n{"a": "café au lait"}`, 'latin1'),
    ':2: holds bytes that are not UTF-8',
  ],
  ['a span with no id', withFirst({ spanId: undefined }), ':2: a span has no'],
  [
    'a date for a time',
    withFirst({ startTimeUnixNano: '2027-01-01' }),
    ":2: a span's startTimeUnixNano must be",
  ],
  ['an end before the start', withFirst({ endTimeUnixNano: '5' }), 'ends before it starts'],
  ['a start in 1970', withFirst({ startTimeUnixNano: '5' }), 'more than 24 days'],
  ['a span that is its own parent', withFirst({ parentSpanId: spans[0].spanId }), 'their own ancestors'],
  ['deep JSON', '['.repeat(1_000), 'nested more than 100'],
  ['deep agents', request(spansOf(chain(600))), 'nested more than 500'],
  [
    'too many agents',
    request(spansOf({ ...root, inside: Array(25_000).fill(agent('a')(0, 1)) })),
    'limit of 25,000 agent runs',
  ],
  ['a large file of something else', `[${'0,'.repeat(600_000)}0]`, 'is no trace'],
])('refuses %s', (_, content, cause) => {
  const file = save('refused.json', content);
  expect(() => importTrace(file)).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(cause) }),
  );
});

/** `importText` also loads what was written, so a scenario that does not load fails here. */
function givesScenarioOrMessage(content) {
  try {
    expect(importText(content).scenario.agents).not.toHaveLength(0);
  } catch (error) {
    if (!(error instanceof InputError) || error.file === 'imported.yaml') throw error;
  }
}

test('damaged bytes give a scenario or a message', () => {
  fc.assert(fc.property(damaged(lines.join('\n')), givesScenarioOrMessage), { seed: 1, numRuns: 400 });
});

test('spans that are lost, moved in time, re-parented or changed in kind give a scenario or a message', () => {
  const any = fc.constantFrom(...spans);
  const instant = any.chain((span) => fc.constantFrom(span.startTimeUnixNano, span.endTimeUnixNano));
  const facts = fc.dictionary(
    fc.constantFrom(
      'handback.status',
      'handback.reason',
      'handback.child.id',
      'handback.child.agent',
      'gen_ai.tool.name',
      'error.type',
    ),
    fc.constantFrom(
      'delegate_to_agent',
      'wait_for_sub_thread',
      'budget_exhausted',
      'leg',
      'stalled',
      'failed',
      'cut_off',
      'unknown_agent',
    ),
  );
  const attributes = fc
    .tuple(any, facts)
    .map(([span, more]) => [
      ...span.attributes,
      ...Object.entries(more).map(([key, stringValue]) => ({ key, value: { stringValue } })),
    ]);
  const changes = fc.oneof(
    { weight: 3, arbitrary: fc.constant({}) },
    fc.constant(null),
    fc.record({ parentSpanId: any.map(({ spanId }) => spanId) }),
    fc.record({ startTimeUnixNano: instant, endTimeUnixNano: fc.constant('0') }),
    fc.record({ endTimeUnixNano: instant }),
    fc.record({ attributes }),
  );
  const property = fc.property(
    fc.array(changes, { minLength: spans.length, maxLength: spans.length }),
    (all) =>
      givesScenarioOrMessage(
        request(spans.flatMap((span, index) => (all[index] ? { ...span, ...all[index] } : []))),
      ),
  );
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});
