import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verdictsOf, writeScenario } from '../src/index.ts';
import { cases, runOptions, samplingOf } from './cases.fixture.ts';

/**
 * The invariant holds on the core, is exercised in at least the share `floor` of runs, and fails on the core
 * without each of `controls`.
 */
export function describeProperty(invariant, { floor, controls }) {
  const { seed, numRuns } = samplingOf(invariant);
  describe(invariant, () => {
    test('holds on the core, and is exercised', async () => {
      let passes = 0;
      const holds = fc.asyncProperty(cases, async ({ scenario, search }) => {
        const verdicts = await verdictsOf(scenario, { ...runOptions, search });
        // A run is judged by every invariant anyway, so no failure is let go.
        for (const [name, { verdict, message = verdict }] of Object.entries(verdicts)) {
          if (verdict === 'fail' || verdict === 'inconclusive')
            throw new Error(`${name}: ${message}\n\n${writeScenario(scenario)}`);
        }
        if (verdicts[invariant].verdict === 'pass') passes += 1;
      });
      await fc.assert(holds, { seed, numRuns });
      expect(passes / numRuns).toBeGreaterThanOrEqual(floor);
    });

    test.each(controls)('fails without %s', async (guard) => {
      const holds = fc.asyncProperty(cases, async ({ scenario, search }) => {
        const verdicts = await verdictsOf(scenario, { ...runOptions, without: [guard], search });
        return verdicts[invariant].verdict !== 'fail';
      });
      const { failed, errorInstance } = await fc.check(holds, { seed, numRuns: 1_000, endOnFailure: true });
      expect(failed).toBe(true);
      expect(errorInstance.message).toMatch(/returning false/);
    });
  });
}
