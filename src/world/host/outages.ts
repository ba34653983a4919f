import type { Outage } from '../../scenario/store.ts';
import type { Stage } from '../stage.ts';

/** The outage that strikes a write, a read or a claim which begins now. */
export function outageOf(
  { scenario, sim, counts, struck }: Stage,
  kind: NonNullable<Outage['of']>,
): Outage | undefined {
  const outage = scenario.store?.outages?.find(
    ({ of = 'writes', from = 0, for: forMs, every = 1 }, index) =>
      of === kind && sim.now >= from && sim.now < from + forMs && counts.outages.next(index) % every === 0,
  );
  if (outage) struck.add(outage);
  return outage;
}
