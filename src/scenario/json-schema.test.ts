import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import shipped from '../../scenario.schema.json' with { type: 'json' };
import { everyField } from './examples.fixture.ts';
import { jsonSchema } from './json-schema.ts';

test('the shipped JSON Schema is what `npm run schema` writes', () => {
  expect(shipped).toEqual(jsonSchema);
});

const validator = new Ajv({ allowUnionTypes: true }).compile(shipped);
const validate = (yaml) => validator(load(yaml));

test('a real validator accepts a scenario that uses every field', () => {
  expect(validate(everyField)).toBe(true);
});

test.each([
  'name: no agents',
  'agents: []',
  'agents: { a: { script: [{ takes: 5 }] } }',
  'agents: { a: { script: [{ calls: [{ tool: t, fault: stall }] }] } }',
  'agents: { a: { scirpt: [] } }',
  '{ agents: { a: {} }, expect: { calls: { a: { status: done } } } }',
  '{ agents: { a: {} }, limits: { roundcap: 1m } }',
])('a real validator refuses %s', (yaml) => {
  expect(validate(yaml)).toBe(false);
});
