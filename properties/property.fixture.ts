import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scenarioArbitrary, verdictsOf, writeScenario } from '../src/index.ts';

const RUNS = 400;

/** A generated scenario, with its timings as written or as one of the search's strategies picks them. */
const cases = fc.record({
  scenario: scenarioArbitrary(),
  search: fc.option(fc.noBias(fc.nat()), { nil: undefined, freq: 3 }),
});

function holds(invariant, without, onVerdict = (_verdict) => {}) {
  return fc.asyncProperty(cases, async ({ scenario, search }) => {
    const verdict = (await verdictsOf(scenario, { without, search, probes: 1 }))[invariant];
    onVerdict(verdict.verdict);
    if (verdict.verdict === 'fail') throw new Error(`${verdict.message}\n\n${writeScenario(scenario)}`);
  });
}

/**
 * The invariant holds on the core, is exercised in at least the share `floor` of runs, and fails on the core
 * without each of `controls`. Each invariant has its own seed, so together they cover more cases.
 */
export function describeProperty(invariant, { seed, floor, controls }) {
  describe(invariant, () => {
    test('holds on the core, and is exercised', async () => {
      const verdicts = [];
      await fc.assert(
        holds(invariant, [], (verdict) => verdicts.push(verdict)),
        { seed, numRuns: RUNS },
      );
      expect(verdicts).not.toContain('inconclusive');
      expect(verdicts.filter((verdict) => verdict === 'pass').length / RUNS).toBeGreaterThanOrEqual(floor);
    });

    test.each(controls)('fails without %s', async (guard) => {
      const verdicts = [];
      const property = holds(invariant, [guard], (verdict) => verdicts.push(verdict));
      await fc.check(property, { seed, numRuns: 1_000, endOnFailure: true });
      expect(verdicts.at(-1)).toBe('fail');
    });
  });
}
