import { expect, test } from 'vitest';
import { casesOf } from '../campaign/check/cases.ts';
import { withEngine } from '../sim/engine.ts';
import { coreTarget } from '../targets/core.ts';
import { play } from '../world/play.ts';
import { fingerprint } from './fingerprint.ts';

/** What the run was given, and how it was made. */
const GIVEN = /^(limits|scenarioLimits|host|agents|target|probes|verbatim|ties|missed|capped)\b/;

function* leavesOf(owner, path) {
  for (const [key, value] of Object.entries(owner)) {
    const here = Array.isArray(owner) ? path : [...path, key];
    if (typeof value === 'object' && value !== null) yield* leavesOf(value, here);
    else if (value !== null && value !== undefined) yield { owner, key, field: here.join('.') };
  }
}

test('a change to anything that happened changes the fingerprint', async () => {
  const target = coreTarget();
  const caseOf = casesOf(1, target, []);
  const noticed = new Map();
  await withEngine(async (engine) => {
    for (let run = 0; run < 400; run++) {
      const { scenario, options } = caseOf({ run });
      // Through JSON, so that no two places share a moment.
      const history = JSON.parse(JSON.stringify((await play(engine, scenario, target, options)).history));
      const before = fingerprint(history);
      for (const { owner, key, field } of leavesOf(history, [])) {
        if (noticed.has(field) || GIVEN.test(field)) continue;
        const value = owner[key];
        owner[key] = typeof value === 'boolean' ? !value : value + 1;
        noticed.set(field, fingerprint(history) !== before);
        owner[key] = value;
      }
    }
  });
  expect(noticed.size).toBeGreaterThan(90);
  expect([...noticed].filter(([, changed]) => !changed)).toEqual([]);
});

test('a field that is added later is covered, in any target', () => {
  for (const target of [{}, { contract: 'core' }]) {
    const of = (more, inCall?) => fingerprint({ target, calls: [{ id: 0, ...inCall }], ...more });
    const changed = [of({}), of({ later: [1] }), of({}, { later: true }), of({}, { other: true })];
    expect(new Set(changed).size).toBe(changed.length);
    expect(of({ later: [] }, { later: null })).toBe(of({}));
  }
});
