import type * as z from 'zod';
import { list } from './collections.ts';
import { count, delay, mapping, oneOf } from './fields.ts';

const outage = mapping({
  from: delay.optional().describe('When it begins. Default 0s.'),
  for: delay.describe('How long it lasts.'),
  every: count.optional().describe('It strikes only every so many writes. Default 1.'),
  fault: oneOf(['hang', 'error', 'unconfirmed'])
    .optional()
    .describe('An unconfirmed write lands, and is reported as failed.'),
  takes: delay.optional(),
});

export const store = mapping({
  takes: delay,
  fault: oneOf(['hang', 'error']),
  lands: oneOf(['early', 'late']).describe(
    'A write lands as it begins, or as it is confirmed. Default late.',
  ),
  outages: list(outage).describe('Spans of time in which writes go otherwise.'),
}).partial();

export type Outage = z.output<typeof outage>;
