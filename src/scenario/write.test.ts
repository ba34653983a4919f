import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyField } from './examples.fixture.ts';
import { parseScenario } from './load.ts';
import { writeScenario } from './write.ts';

test('writes what fits on a line in flow style, and comments as comments', () => {
  const answer = { takes: 30_000 };
  const scenario = {
    name: 'late',
    limits: { roundCap: 1_800_000, maxDepth: 3 },
    agents: [
      { id: 'triage', script: [{ takes: 1_200_000, calls: [{ delegate: 'worker', as: 'a' }] }, answer] },
      { id: 'worker', script: [] },
    ],
  };
  const text = writeScenario(scenario, {
    comments: ['one\ntwo: \r\u001b'],
    notes: new Map([[answer, ['why']]]),
  });
  expect(text).toBe(`# one
# two: \\u000d\\u001b
format: 1
name: late
limits: { roundCap: 30m, maxDepth: 3 }
agents:
  triage:
    script:
      - { takes: 20m, calls: [{ delegate: worker, as: a }] }
      # why
      - takes: 30s
  worker: {}
`);
});

test('every field survives', () => {
  const scenario = parseScenario(everyField, 'f');
  expect(parseScenario(writeScenario(scenario), 'g')).toStrictEqual(scenario);
});

const awkward = [
  '2',
  '007',
  '1.10',
  'true',
  'null',
  '~',
  '<<',
  '__proto__',
  'takes',
  'maxModelCalls',
  '- a',
  'a: b',
  '[',
  ' ',
];
const text = fc.oneof(
  fc.constantFrom(...awkward),
  fc.string({ maxLength: 150, size: 'max' }),
  fc.string({ unit: 'binary' }),
);
const name = text.filter((value) => value !== '');
const ms = fc.nat(2 ** 31 - 1);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const call = fc.oneof(
  fc.record({ tool: name, takes: ms, toolCallId: text }, { requiredKeys: ['tool'] }),
  fc.record(
    {
      delegate: text,
      start: some({ takes: ms }),
      maxModelCalls: fc.oneof(fc.double(), fc.jsonValue({ maxDepth: 1 })),
    },
    { requiredKeys: ['delegate'] },
  ),
);
const turn = some({
  takes: ms,
  says: text,
  repeat: fc.constantFrom(3, 'forever'),
  calls: fc.array(call, { maxLength: 4 }),
});
const agent = fc.record(
  { id: name, name: text, script: fc.array(turn, { maxLength: 3 }) },
  { requiredKeys: ['id', 'script'] },
);
const unscheduled = fc.record(
  {
    name,
    about: text,
    agents: fc.uniqueArray(agent, { minLength: 1, maxLength: 3, selector: ({ id }) => id }),
    events: fc.array(fc.record({ at: ms, do: fc.constant('stop') })),
  },
  { requiredKeys: ['name', 'agents'] },
);

/** A key must name a call, so any text reaches it through an agent's id. */
const scenarios = unscheduled.chain((scenario) => {
  const keys = scenario.agents.flatMap(({ id, script }) =>
    script.flatMap(({ calls = [] }, turn) => calls.map((_, place) => `${id}.${turn + 1}.${place + 1}/start`)),
  );
  const schedule = fc.dictionary(
    fc.constantFrom('top/turn 1', ...keys),
    some({ takes: ms, tie: fc.integer() }),
  );
  return some({ schedule }).map((rest) => ({ ...scenario, ...rest }));
});

test('any scenario is read back as it was, whatever its text', () => {
  const property = fc.property(scenarios, (scenario) => {
    expect(parseScenario(writeScenario(scenario), 'f.yaml')).toEqual(scenario);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
