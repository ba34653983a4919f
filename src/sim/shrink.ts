import type { Plan } from './types.ts';

type Entry = [key: string, choice: Plan[string]];

/**
 * Makes a failing plan as simple as it can: fewer entries first, then fewer fields, then durations nearer
 * to the typical ones. It stops with the best so far once `exhausted` says so.
 */
export async function shrinkPlan(
  plan: Plan,
  typicalMs: ReadonlyMap<string, number>,
  stillFails: (plan: Plan) => Promise<boolean>,
  exhausted: () => boolean = () => false,
): Promise<Plan> {
  let best: Entry[] = Object.entries(plan);

  async function attempt(entries: Entry[]): Promise<boolean> {
    if (exhausted() || !(await stillFails(Object.fromEntries(entries)))) return false;
    best = entries;
    return true;
  }

  async function dropEntries(): Promise<void> {
    for (let size = best.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
      // From the end, since a late choice cannot have caused an early one.
      for (let end = best.length; end > 0 && !exhausted(); end -= size) {
        const start = Math.max(0, end - size);
        await attempt(best.toSpliced(start, end - start));
      }
    }
  }

  /** Where only the sum or the difference of two delays matters, one operation can take all of it. */
  async function mergeEntries(): Promise<void> {
    for (let from = best.length - 1; from >= 0 && best.length <= MAX_TO_MERGE; from--) {
      const [key, { takes }] = best[from] as Entry;
      const extra = takes === undefined ? 0 : takes - (typicalMs.get(key) ?? takes);
      for (const [into, [otherKey, other]] of best.entries()) {
        if (into === from || extra === 0 || other.takes === undefined) continue;
        const candidates = [other.takes + extra, other.takes - extra].filter((ms) => ms >= 0);
        let merged = false;
        for (const ms of candidates) {
          merged ||= await attempt(best.with(into, [otherKey, { ...other, takes: ms }]).toSpliced(from, 1));
        }
        if (merged) break;
      }
    }
  }

  async function simplify(index: number): Promise<void> {
    const [key, { takes, tie }] = best[index] as Entry;
    const current = () => (best[index] as Entry)[1];
    const replace = (choice: Plan[string]) => attempt(best.with(index, [key, choice]));
    if (takes !== undefined && tie !== undefined && !(await replace({ takes }))) await replace({ tie });
    if (current().tie && Math.abs(tie as number) > 1)
      await replace({ ...current(), tie: Math.sign(tie as number) });

    let failing = current().takes;
    let passing = typicalMs.get(key);
    if (failing === undefined || passing === undefined) return;
    while (Math.abs(failing - passing) > 1 && !exhausted()) {
      const middle: number = Math.round((failing + passing) / 2);
      if (await replace({ ...current(), takes: middle })) failing = middle;
      else passing = middle;
    }
  }

  for (let before: Entry[] | undefined; before !== best; ) {
    before = best;
    await dropEntries();
    await mergeEntries();
    for (let index = 0; index < best.length && !exhausted(); index++) await simplify(index);
  }
  return Object.fromEntries(best);
}

const MAX_TO_MERGE = 16;
