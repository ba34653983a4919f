import { expect, test } from 'vitest';
import { z } from 'zod';
import { callsTo, phraseDelegation } from './delegation.ts';
import { specOf } from './loop.fixture.ts';

const job = z.object({ agent: z.enum(['researcher', 'reviewer']), task: z.string() });
const asked = { agent: 'reviewer', task: 'Do it.' };
const inputOf = (calls, tool) => phraseDelegation(calls, asked.task, [tool])?.input;

/** As Pydantic writes a model inside another. */
const referring = {
  name: 'delegate',
  description: '',
  parameters: {
    type: 'object',
    properties: { jobs: { type: 'array', items: { $ref: '#/$defs/Job' } } },
    required: ['jobs'],
    $defs: {
      Agent: { type: 'string', enum: ['researcher', 'reviewer'] },
      Job: {
        type: 'object',
        properties: {
          agent: { $ref: '#/$defs/Agent' },
          task: { type: 'string' },
          next: { anyOf: [{ $ref: '#/$defs/Job' }, { type: 'null' }] },
        },
        required: ['agent', 'task'],
      },
    },
  },
};

test.each([
  ['beside the task', specOf('delegate', job.shape), asked],
  ['in each item of a list', specOf('delegate', { jobs: z.array(job) }), { jobs: [asked] }],
  ['in a list that may be null', specOf('delegate', { jobs: z.array(job).nullable() }), { jobs: [asked] }],
  ['in an object', specOf('delegate', { job }), { job: asked }],
  ['behind references', referring, { jobs: [asked] }],
])('a sub-agent is picked %s', (_, tool, input) => {
  expect(inputOf(callsTo('reviewer', [tool]), tool)).toEqual(input);
  expect(inputOf([{ tool: 'delegate', input: { agent: 'reviewer' } }], tool)).toEqual(input);
});

test('given arguments may have the shape of the whole call, and the task is added to them', () => {
  const tool = specOf('delegate', { jobs: z.array(job), tags: z.array(z.string()) });
  const input = { jobs: [{ agent: 'reviewer' }], tags: ['a'], unlisted: {} };
  expect(inputOf([{ tool: 'delegate', input }], tool)).toEqual({ ...input, jobs: [asked] });
});
