import { InputError } from '../../scenario/input-error.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { writeScenario } from '../../scenario/write.ts';
import { shrinkPlan } from '../../sim/engine.ts';
import { parseScenario } from '../scenarios.ts';
import {
  type Candidate,
  durationsInPlace,
  fewerAgents,
  fewerFields,
  plainerNumbers,
  shorterLists,
} from './simpler.ts';
import { isSmaller, sizeOf } from './size.ts';

const PASSES = [durationsInPlace, shorterLists, fewerAgents, fewerFields, plainerNumbers];

/** The scenario that its file would give, unless that file would be refused. */
function readBack(text: string): Scenario | undefined {
  try {
    return parseScenario(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Makes a failing scenario and its schedule as simple as it can, and stops with the best so far once `exhausted`
 * says so. It works on the data, so a scenario that a person wrote shrinks as a generated one does.
 */
export async function shrinkScenario(
  failing: Scenario,
  fails: (scenario: Scenario) => Promise<boolean>,
  exhausted: () => boolean,
): Promise<Scenario> {
  let best = failing;
  let bestSize = sizeOf(best, writeScenario(best));

  async function adopt(candidate: Scenario): Promise<boolean> {
    const text = writeScenario(candidate);
    const size = sizeOf(candidate, text);
    const valid = isSmaller(size, bestSize) ? readBack(text) : undefined;
    if (!valid || !(await fails(valid))) return false;
    [best, bestSize] = [valid, size];
    return true;
  }

  async function runPass(pass: (scenario: Scenario) => Iterable<Candidate>): Promise<void> {
    let candidates = [...pass(best)];
    // After a success the next candidate has moved up to the same place, near enough.
    for (let index = 0; index < candidates.length && !exhausted(); ) {
      if (await adopt((candidates[index] as Candidate)())) candidates = [...pass(best)];
      else index++;
    }
  }

  for (let before: Scenario | undefined; before !== best && !exhausted(); ) {
    before = best;
    // A choice is keyed by its place in the script, so the fewer there are, the more freely the script can change.
    if (best.schedule) {
      const stillFails = (schedule: Scenario['schedule']) => fails({ ...best, schedule });
      await adopt({ ...best, schedule: await shrinkPlan(best.schedule, new Map(), stillFails, exhausted) });
    }
    for (const pass of PASSES) await runPass(pass);
  }
  return best;
}
