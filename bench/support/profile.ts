import { Session } from 'node:inspector/promises';

/**
 * Each part's share of the time, largest first. A part is known by the path of its code, and a sample inside
 * Node's own code counts for the part that called it.
 */
export async function sharesOf(work: () => unknown, parts: [string, RegExp][]): Promise<Map<string, number>> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  await work();
  const { profile } = await session.post('Profiler.stop');
  session.disconnect();
  const callers = new Map<number, string>();
  const samples = new Map<string, number>();
  for (const { id, callFrame, hitCount = 0, children = [] } of profile.nodes) {
    const rest =
      callFrame.functionName === '(garbage collector)' ? 'garbage collection' : "Node's event loop";
    const part = parts.find(([, path]) => path.test(callFrame.url))?.[0] ?? callers.get(id) ?? rest;
    for (const child of children) if (part !== rest) callers.set(child, part);
    samples.set(part, (samples.get(part) ?? 0) + hitCount);
  }
  const total = [...samples.values()].reduce((sum, count) => sum + count);
  return new Map([...samples].sort(([, a], [, b]) => b - a).map(([part, count]) => [part, count / total]));
}
