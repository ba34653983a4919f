import * as z from 'zod';
import { list } from './collections.ts';
import { count, countFromZero, delay, flag, mapping, name, oneOf, refuse, wanted } from './fields.ts';

const faultsOf = {
  writes: ['hang', 'error', 'unconfirmed'],
  reads: ['hang', 'error', 'garbled', 'newer'],
  claims: ['hang', 'error'],
};

const outage = mapping({
  of: oneOf(['writes', 'reads', 'claims']).optional().describe('What it strikes. Default writes.'),
  from: delay.optional().describe('When it begins. Default 0s.'),
  for: delay.describe('How long it lasts.'),
  every: count.optional().describe('It strikes only every so many of them. Default 1.'),
  fault: oneOf(['hang', 'error', 'unconfirmed', 'garbled', 'newer'])
    .optional()
    .describe(
      'An unconfirmed write lands, and is reported as failed. A garbled read gives no lists, and a newer one a record of a later format.',
    ),
  takes: delay.optional(),
}).check((payload) => {
  const { of = 'writes', fault, takes } = payload.value;
  if (!fault && takes === undefined) return refuse(payload, 'changes nothing. Give it a "fault" or "takes".');
  if (fault && !faultsOf[of].includes(fault))
    refuse(payload, `is no fault of ${of}, which have: ${faultsOf[of].join(', ')}.`, ['fault']);
});

const choices = ['last', 'all', 'leg', 'turn', 'result', 'outcome'] as const;

const damage = mapping({
  at: delay,
  of: name
    .optional()
    .describe("The label of a call whose child's records it strikes. Default the top agent's."),
  record: z
    .union([countFromZero, z.enum(choices)], wanted(`a number from 0, or one of: ${choices.join(', ')}`))
    .optional()
    .describe('Its number, last, all, or the last of a type. Default last.'),
  fault: oneOf(['corrupt', 'missing', 'malformed', 'nameless'])
    .optional()
    .describe('What becomes of it. Default corrupt.'),
});

export const store = mapping({
  takes: delay,
  fault: oneOf(['hang', 'error']),
  lands: oneOf(['early', 'late']).describe(
    'A write lands as it begins, or as it is confirmed. Default late.',
  ),
  outages: list(outage).describe('Spans of time in which writes, reads or claims go otherwise.'),
  damage: list(damage).describe('What befalls records that are stored.'),
  upgraded: flag.describe('A new host finds the records as an earlier release wrote them. Default false.'),
  claims: flag.describe('The store knows who owns a conversation. Default true.'),
}).partial();

export type Outage = z.output<typeof outage>;
export type Damage = z.output<typeof damage>;
