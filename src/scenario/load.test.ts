import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { damaged, everyField, scratchFolder } from './examples.fixture.ts';
import { InputError } from './input-error.ts';
import { loadScenario, parseScenario } from './load.ts';
import { readText } from './read-text.ts';

const { save } = scratchFolder();
const names = { guards: ['round-budget'], invariants: ['correlation', 'inside-round'] };
const clean = parseScenario(everyField, 'clean.yaml', names);

function messageOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return 'accepted';
}

const faultIn = (text) => messageOf(() => parseScenario(text, 'f.yaml', names));
const withTurn = (turn) => `agents:\n  top:\n    script:\n      - takes: 1s\n      - ${turn}\n`;
const withTop = (rest) => `agents:\n  top: { script: [{ calls: [{ tool: t, as: first }] }] }\n${rest}\n`;

test('gives milliseconds and fills in no default but the name', () => {
  expect(
    parseScenario('agents: { a: { script: [{ takes: 1.5s }, {}] }, b: }', 'dir/my case.yml'),
  ).toStrictEqual({
    name: 'my case',
    agents: [
      { id: 'a', script: [{ takes: 1_500 }, {}] },
      { id: 'b', script: [] },
    ],
  });
  expect(clean.limits).toEqual({
    roundCap: 1_800_000,
    handOverReserve: 0,
    timeout: null,
    maxDepth: 3,
    budgetWarnRatio: 0.5,
  });
  expect(clean.expect?.rounds).toEqual([{ outcome: 'answered', endedAt: 1_530_000, delivered: ['a'] }]);
});

test('keeps odd ids as written and in their place', () => {
  const { agents } = parseScenario(
    'agents: { top: { script: [calls: [delegate: 2]] }, 2:, __proto__:, 007:, 1: }'.replaceAll(':,', ': ,'),
    'f',
  );
  expect(agents.map(({ id }) => id)).toEqual(['top', '2', '__proto__', '007', '1']);
  expect(agents[0]?.script[0]?.calls).toEqual([{ delegate: '2' }]);
});

test.each(['a/person', 'a#2/person 2', 'a/tool 2', 'a/retry 1', 'side call 1', 'timer 5ms'])(
  'a counterexample may schedule %s',
  (key) => {
    const text = `agents: { lead: { script: [{ calls: [{ tool: pay, as: a }] }] } }\nschedule: { "${key}": { tie: 1 } }`;
    expect(parseScenario(text, 'a.yaml', names).schedule).toEqual({ [key]: { tie: 1 } });
  },
);

test('follows aliases and merge keys', () => {
  const { agents } = parseScenario(
    'agents: { a: { script: [&t { takes: 2s }, *t, { <<: *t, repeat: 3 }] } }',
    'f',
  );
  expect(agents[0]?.script).toEqual([{ takes: 2_000 }, { takes: 2_000 }, { takes: 2_000, repeat: 3 }]);
});

const json = JSON.stringify(load(everyField), null, '\t');

test.each([
  ['a byte-order mark', 'yaml', `\ufeff${everyField}`],
  ['CRLF', 'yml', everyField.replaceAll('\n', '\r\n')],
  ['comments and blank lines', 'yaml', `# Incident\n\n${everyField.replaceAll('\n', '\n\n  # note\n')}`],
  ['a title', 'yaml', `Tuesday's incident\r\n==========\r\n\r\n${everyField}`],
  ['a title below comments', 'yaml', `# From the wiki\r\n  \r\nThe incident\r\n# More\r\n${everyField}`],
  ['document markers', 'yaml', `A title\n---\n${everyField}---\n`],
  ['a Markdown fence', 'yaml', `\`\`\`yaml\n${everyField}\`\`\`\n`],
  ['tabs and comments', 'json', `\ufeff// Incident\n${json.replace('{', '{\n  // note\n  "$schema": "x",')}`],
])('reads a file with %s (.%s)', (_, extension, text) => {
  expect(loadScenario(save(`déjà vu.${extension}`, text), names)).toEqual(clean);
});

test('any text file is read without its byte-order mark', () => {
  expect(readText(save('result.json', '\ufeff{}'), 100)).toBe('{}');
});

describe('names the line and the cause', () => {
  test.each([
    ['takes: 30', 'script[1].takes: 30 needs a unit'],
    ['takes: 1,5m', '"1,5m" is ambiguous'],
    ['{ takes: 1,414,845 ms }', 'a comma ends a value'],
    ['{ says: Yes, please }', 'a comma ends a value'],
    ['call:', 'Did you mean "calls"?'],
    ['takes: 25d', 'longer than a timer can hold'],
    ['take: 1s', 'Did you mean "takes"?'],
    ['{ takes: 1s, takes: 2s }', 'the key "takes" is repeated'],
    ['__proto__: {}', 'is not a known key'],
    ['fault: rate_limit', 'Did you mean "rate-limit"?'],
    ['repeat: 0', 'a whole number above zero'],
    ['repeat: 010', 'not "010"'],
    ['times: 3', 'Did you mean "repeat"?'],
    ['says: 1.10', 'put it in quotes'],
    ['calls: { tool: t }', 'must be a list, not a mapping'],
    ['calls: [{ as: a }]', 'a call needs one of'],
    ['calls: [{ delgate: a }]', 'Did you mean "delegate"?'],
    ['calls: [{ tool: t, delegate: a }]', 'a call does one thing'],
    ['calls: [{ tool: t, start: {} }]', 'start: has no effect on "tool"'],
    ['calls: [{ delegate: a, takes: 1s }]', 'Put it under "start"'],
    ['calls: [{ tool: t, as: a/b }]', 'cannot contain'],
    ['calls: [{ tool: t, as: a }, { tool: t, as: a }]', 'already in use'],
    [
      'calls: [{ delegate: a, as: first }, { wait: frist#2 }]',
      'no call has the label "frist". Did you mean "first"?',
    ],
    ['calls: [{ delegate: top, as: job }, { wait: top }]', '"top" is an agent. Name a call to it: job.'],
    ['takes: !!js/function x', 'not valid YAML'],
    ['calls: *nothing', 'not valid YAML'],
    ['&a { calls: [*a] }', 'stands for something that holds it'],
  ])('of the turn %s', (turn, cause) => {
    expect(faultIn(withTurn(turn))).toMatch(/^f\.yaml:5: /);
    expect(faultIn(withTurn(turn))).toContain(cause);
  });

  test.each([
    ['limits:\n  maxDepth: 2\n  timeout: 0s', 5, 'limits.timeout: must be a duration above zero'],
    ['limits:\n  maxDepth: true', 4, 'must be a number'],
    ['limits:\n  roundCap: 4m', 3, 'handOverReserve: defaults to 300000 ms, and must be below roundCap'],
    ['limits:\n  max_depth: 2', 4, 'Did you mean "maxDepth"?'],
    ['expect:\n  calls:\n    frst: {}', 5, 'Did you mean "first"?'],
    ['expect:\n  calls:\n    first: { settledAtMs: 5 }', 5, 'Did you mean "settledAt"?'],
    [
      'expect:\n  rounds:\n    - delivered:\n      - first\n      - other',
      7,
      'no call has the label "other"',
    ],
    ['expect:\n  invariants: { corelation: pass }', 4, 'Did you mean "correlation"?'],
    ['control:\n  breaks: []\n  without: [round-budgt]', 5, 'Did you mean "round-budget"?'],
    ['control:\n  without: []', 3, 'control.breaks: is missing'],
    ['events:\n  - at: 1m', 4, 'events[0].do: is missing'],
    ['schedule:\n  frist/turn 1: { takes: 1s }', 4, 'no call is named "frist". Did you mean "first"?'],
    ['schedule:\n  first/turn1: { takes: 1s }', 4, 'names no operation'],
    ['store:\n  claims: false\n  outages: [{ of: claims, for: 1s, fault: hang }]', 5, 'has no effect'],
    ['store:\n  outages: [{ at: 1s, for: 1s, fault: hang }]', 4, 'Did you mean "from"?'],
    ['store:\n  outages: [{ form: 1s, for: 1s, fault: hang }]', 4, 'Did you mean "from"?'],
    ['store:\n  outages: [{ duration: 1s, fault: hang }]', 4, 'Did you mean "for"?'],
    ['store:\n  damage: [{ from: 1s }]', 4, 'Did you mean "at"?'],
    ['events: [{ from: 1s, do: stop }]', 3, 'Did you mean "at"?'],
    ['events: [{ at: 1s, is: stop }]', 3, 'Use one of: at, do,'],
    ['store:\n  damage: [{ at: 1s, of: top }]', 4, 'For the top agent, leave "of" out.'],
    ['format: 2', 3, 'the only format'],
    ['---\nagents: {}', 4, 'a second document'],
    ['about:\u00a0text\nname: x', 4, 'line 3 holds a no-break space'],
  ])('of %j', (rest, line, cause) => {
    expect(faultIn(withTop(rest))).toContain(`f.yaml:${line}: `);
    expect(faultIn(withTop(rest))).toContain(cause);
  });

  test.each([
    ['# nothing\n', 'f.yaml:1: is empty'],
    ['name: x', 'f.yaml:1: agents: is missing'],
    ['name: x\nagnets: {}', 'f.yaml:2: agnets: is not a known key. Did you mean "agents"?'],
    ['agents: {}', 'needs at least one agent'],
    ['- a', 'must be a mapping'],
    ['about something\nagents: { a: }', 'f.yaml:1: "about" needs a colon after it'],
  ])('of the file %j', (text, message) => {
    expect(faultIn(text)).toContain(message);
  });

  test('of bytes that are not UTF-8', () => {
    const file = save('latin.yaml', Buffer.from('agents: { a: }\nabout: café\n', 'latin1'));
    expect(messageOf(() => loadScenario(file))).toContain(`${file}:2: holds bytes that are not UTF-8`);
  });
});

test('spells out what a terminal would obey', () => {
  const message = faultIn('agents: { a: }\n"\\e[2J\\x9b\\u202e\\n": 1');
  expect(message).toContain('\\u001b[2J\\u009b\\u202e\\n');
  expect(message).toMatch(/^[ -~]+$/);
});

describe('refuses past its limits', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  test.each([
    ['nesting', '['.repeat(100_000), 'nested more than 32 levels'],
    ['values', `agents: [${'a,'.repeat(2_000_000)}]`, 'more than 1,500,000'],
    ['aliases', ['a0: &a0 [x]', ...doubling].join('\n'), 'with its aliases written out'],
    ['size', '#'.repeat(33 * 2 ** 20), 'larger than the limit of 32 MiB'],
  ])('on %s', (name, text, cause) => {
    expect(messageOf(() => loadScenario(save(`${name}.yaml`, text)))).toContain(cause);
  });
});

test('reads 10,000 labelled calls in a turn', () => {
  const calls = Array.from({ length: 10_000 }, (_, n) => `{ delegate: w, as: c${n} }`);
  expect(parseScenario(withTurn(`calls: [${calls}]`), 'f').agents[0]?.script[1]?.calls).toHaveLength(10_000);
});

test.each([
  ['yaml', everyField],
  ['json', json],
])('damaged %s gives a scenario or a one-line message with its line', (extension, text) => {
  const property = fc.property(damaged(text), (bytes) => {
    const file = save(`damaged.${extension}`, bytes);
    expect(messageOf(() => loadScenario(file, names)).replace(file, '')).toMatch(
      /^accepted$|^:\d+: \P{Cc}+$/u,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test.each([
  ['{ fault: cut-calls }', 'needs a turn with calls'],
  [`{ says: ${'x'.repeat(101)}, size: 100 }`, 'is less than the 101 characters'],
  ['{ size: 5 }', 'a number of characters from 100'],
  ['{ forges: nothing }', 'must be the label of a "delegate" call'],
  ['{ calls: [{ tool: t, as: a }, { read: a }] }', 'must be a tool call with a "size"'],
  ['{ calls: [{ tool: t, returns: map, size: 100 }] }', 'cannot stand beside "size"'],
  ['{ calls: [{ tool: t, fault: hang, size: 100 }] }', 'has no effect on a tool that hangs'],
  ['{ calls: [{ tool: t, earlier: true }] }', 'has no effect on "tool"'],
  ['{ calls: [{ delegate: worker, size: 100 }] }', 'has no effect on "delegate"'],
])('the turn %s is refused, since a key of it would be ignored', (turn, message) => {
  expect(() => parseScenario(`agents: { lead: {}, worker: { script: [${turn}] } }`, 'a.yaml')).toThrow(
    message,
  );
});
