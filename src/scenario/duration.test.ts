import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, readDuration } from './duration.ts';

test.each([
  ['250ms', 250],
  ['1.5s', 1_500],
  ['1.001s', 1_001],
  ['.5 h', 1_800_000],
  ['23m 35s', 1_415_000],
  ['17h34m', 63_240_000],
  ['30 Minutes', 1_800_000],
  ['1 min 30 sec', 90_000],
  ['1 hour, 2 minutes and 3 seconds', 3_723_000],
  ['1,414,845 ms', 1_414_845],
  [' 2\u00a0days ', 172_800_000],
  ['1,500 ms', 1_500],
  ['1,414.845 s', 1_414_845],
  ['0s', 0],
])('reads %s', (text, ms) => {
  expect(readDuration(text)).toBe(ms);
});

test.each([
  ['1,5m', 'ambiguous'],
  ['1,500s', 'ambiguous: write 1500 or 1.500'],
  ['0,500s', 'ambiguous'],
  ['1.414.845 ms', 'ambiguous'],
  ['1m 30x', 'unknown unit "x"'],
  ['5 minuts', 'Did you mean "minute'],
  ['1m 30', 'needs a unit after 30'],
  ['1 414 845 ms', 'needs a unit after 1'],
  ['1:30', 'needs a unit'],
  ['30s 1m', 'largest first'],
  ['1m 1m', 'each unit once'],
  ['0.5ms', 'whole number'],
  ['-1s', 'not a duration'],
  ['1s,', 'ambiguous'],
  ['', 'not a duration'],
  ['999999999999999999h', 'too long'],
])('refuses %s', (text, why) => {
  expect(readDuration(text).problem).toContain(why);
});

test('writes durations as people do', () => {
  expect([0, 250, 1_500, 1_415_000, 63_240_000].map(formatDuration)).toEqual([
    '0s',
    '250ms',
    '1.5s',
    '23m 35s',
    '17h 34m',
  ]);
});

test('reads back what it writes', () => {
  const roundTrip = fc.property(fc.nat(2 ** 31 - 1), (ms) => readDuration(formatDuration(ms)) === ms);
  fc.assert(roundTrip, { seed: 1, numRuns: 2_000 });
});
