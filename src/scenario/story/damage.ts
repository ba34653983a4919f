import { callsOf, type Draft, type Mutation } from '../mutate/draft.ts';
import type { Damage, Outage } from '../store.ts';
import { momentWithin } from './events.ts';

const SECOND = 1000;

function damage(draft: Draft): Damage {
  const { random, scenario } = draft;
  const labels = scenario.agents.flatMap(callsOf).flatMap(({ delegate, as }) => (delegate && as) ?? []);
  const of = random.chance(0.75) ? random.pick(labels) : undefined;
  return {
    // The odd milliseconds choose which field of a record is malformed.
    at: momentWithin(draft, 12 * SECOND) + random.below(20),
    ...(of && { of }),
    record: random.pick(['last', 'all', 'leg', 'turn', 'result', 'outcome', random.below(8)] as const),
    fault: random.pick(['corrupt', 'missing', 'missing', 'malformed', 'malformed', 'nameless'] as const),
  };
}

export const damagedRecords: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (!draft.can('outage')) return false;
  const all = Array.from({ length: 1 + random.below(3) }, () => damage(draft));
  scenario.store = { ...scenario.store, damage: all };
  // Only a new host reads every record.
  if (random.chance(0.6)) {
    const at = random.pick(all).at + random.pick([1, SECOND]);
    scenario.events = [...(scenario.events ?? []), { at, do: 'crash' }, { at: at + 1, do: 'prompt' }];
  }
  return true;
};

export const badReads: Mutation = (draft) => {
  const { random, scenario } = draft;
  if (!draft.can('outage')) return false;
  const of = random.chance(0.75) || scenario.store?.claims === false ? 'reads' : 'claims';
  const ownFaults = of === 'reads' ? (['garbled', 'newer'] as const) : [];
  const fault = random.pick([undefined, undefined, 'error', 'hang', ...ownFaults] as const);
  const outage: Outage = {
    of,
    from: momentWithin(draft, 6 * SECOND),
    for: random.pick([3, 6, 12]) * SECOND,
    ...(fault ? { fault } : { takes: random.pick([500, 1500, 3000]) }),
  };
  if (random.chance(0.6)) draft.limit(random.pick(['storeTimeout', 'startTimeout'] as const), 2 * SECOND);
  scenario.store = { ...scenario.store, outages: [...(scenario.store?.outages ?? []), outage] };
  return true;
};

/** Such a store differs most in a write that only seems to fail. */
export const noClaims: Mutation = (draft) => {
  const { scenario } = draft;
  if (!draft.can('outage')) return false;
  const outage: Outage = { from: momentWithin(draft, 10 * SECOND), for: 2 * SECOND, fault: 'unconfirmed' };
  scenario.store = {
    ...scenario.store,
    claims: false,
    outages: [...(scenario.store?.outages ?? []), outage],
  };
  return true;
};
