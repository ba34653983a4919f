const ROUNDS = 5;

/** The CPU time that this process spends on `work`, in milliseconds. It suffers less from a busy machine. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** The median cost of each contender. They take turns, after a round to warm up, so that drift hits all alike. */
export async function sideBySide<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = ROUNDS, measure = cpuMs } = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    costs: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, costs } of entries) costs.push(await measure(work));
  }
  return Object.fromEntries(entries.map(({ name, costs }) => [name, median(costs.slice(1))])) as Record<
    Name,
    number
  >;
}
