import nodeCrypto, { getRandomValues, randomBytes, randomFillSync, randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { performance as namedPerformance } from 'node:perf_hooks';
import { Readable } from 'node:stream';
import { clearTimeout as namedClearTimeout, setTimeout as namedSetTimeout } from 'node:timers';
import {
  setInterval as every,
  scheduler,
  setTimeout as sleep,
  setImmediate as turn,
} from 'node:timers/promises';
import { promisify } from 'node:util';
import { firstValueFrom, timer } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { simulate } from '../index.ts';

const HOUR = 3_600_000;
const timed = (wait: () => unknown) =>
  simulate(async (sim) => {
    await wait();
    return sim.now;
  });

test.each<[string, () => unknown]>([
  ['setTimeout', () => new Promise((resolve) => setTimeout(resolve, HOUR))],
  ['setInterval', () => new Promise((resolve) => setInterval(resolve, HOUR))],
  ['an unreferenced timer', () => new Promise((resolve) => setTimeout(resolve, HOUR).unref())],
  ['node:timers', () => new Promise((resolve) => namedSetTimeout(resolve, HOUR))],
  ['node:timers/promises', () => sleep(HOUR)],
  ['its setInterval', () => every(HOUR)[Symbol.asyncIterator]().next()],
  ['scheduler.wait', () => scheduler.wait(HOUR)],
  ['promisify(setTimeout)', () => promisify(setTimeout)(HOUR)],
  ['AbortSignal.timeout', () => once(AbortSignal.timeout(HOUR), 'abort')],
  ['rxjs', () => firstValueFrom(timer(HOUR))],
])('%s waits in virtual time', async (_, wait) => {
  expect(await timed(wait)).toBe(HOUR);
});

test.each<[string, () => unknown]>([
  ['setImmediate', () => new Promise((resolve) => setImmediate(resolve))],
  ['its promise', () => turn()],
  ['scheduler.yield', () => scheduler.yield()],
  ['nextTick', () => new Promise((resolve) => process.nextTick(resolve))],
  ['queueMicrotask', () => new Promise<void>((resolve) => queueMicrotask(resolve))],
  ['a stream', () => Readable.from(['a', 'b']).toArray()],
  ['a web stream', () => new Response('text').text()],
])('%s takes no time', async (_, wait) => {
  expect(await timed(wait)).toBe(0);
});

test.each([0, 1, 1.9, -5, Number.NaN, undefined, 2 ** 31])(
  'a timeout of %s takes 1 ms, as in Node',
  async (ms) => {
    expect(await timed(() => new Promise((resolve) => setTimeout(resolve, ms)))).toBe(1);
  },
);

test('microtasks drain to any depth between two timers of one instant', async () => {
  const depthSeen = await simulate(async () => {
    let depth = 0;
    setTimeout(async () => {
      for (; depth < 1000; depth++) await new Promise((resolve) => process.nextTick(resolve));
    }, 5);
    await sleep(5);
    return depth;
  });
  expect(depthSeen).toBe(1000);
});

test('a timer can be refreshed, given arguments, and cleared in each way that Node has', async () => {
  const fired = await simulate(async (sim) => {
    const log: string[] = [];
    const note = (name: string) => log.push(`${name}@${sim.now}`);
    const refreshed = setTimeout(note, 10, 'refreshed');
    const interval = setInterval(() => note('interval') > 1 && clearInterval(interval), 2);
    namedClearTimeout(Number(setTimeout(note, 1, 'by id')));
    clearImmediate(setImmediate(note, 'immediate'));
    setTimeout(note, 1, 'closed').close().refresh();
    expect([refreshed.hasRef(), refreshed.unref().hasRef(), refreshed.ref().hasRef()]).toEqual([
      true,
      false,
      true,
    ]);
    for (const ms of [5, 20, 20]) await sim.delay(ms).then(() => refreshed.refresh());
    return log;
  });
  expect(fired).toEqual(['interval@2', 'interval@4', 'refreshed@15', 'refreshed@35']);
});

test("aborted waits reject as Node's do", async () => {
  async function outcomes() {
    const signal = AbortSignal.timeout(5);
    const waits = [sleep(HOUR, 0, { signal }), every(HOUR, 0, { signal })[Symbol.asyncIterator]().next()];
    const errors = await Promise.all(waits.map((wait) => wait.catch((error) => error)));
    errors.push(await sleep(1, 0, { signal }).catch((error) => error));
    return errors.map(({ name, code, cause }) => [name, code, cause.name]);
  }
  expect(await simulate(outcomes)).toEqual(await outcomes());
});

test('every clock starts at a fixed instant and moves with the run', async () => {
  const readings = await simulate(async (sim) => {
    await sim.delay(1500);
    return [
      new Date().toISOString(),
      performance.now(),
      namedPerformance.now(),
      process.hrtime(),
      process.hrtime.bigint(),
    ];
  });
  expect(readings).toEqual(['2025-01-01T00:00:01.500Z', 1500, 1500, [1, 500_000_000], 1_500_000_000n]);
});

test.each<[string, () => unknown]>([
  ['Math.random', () => Math.random()],
  ['crypto.randomUUID', () => crypto.randomUUID()],
  ['crypto.getRandomValues', () => crypto.getRandomValues(new Uint32Array(4))],
  ['randomUUID', () => randomUUID()],
  ['getRandomValues', () => getRandomValues(new Uint8Array(16))],
  ['randomBytes', () => randomBytes(16)],
  ['randomBytes with a callback', () => promisify(randomBytes)(16)],
  ['randomFillSync', () => randomFillSync(new Uint16Array(8), 2, 4)],
  ['randomInt', () => randomInt(10, 2 ** 40)],
])('%s follows the seed in a run, and only there', async (_, draw) => {
  const first = await simulate(draw, { seed: 1 });
  expect(await simulate(draw, { seed: 1 })).toEqual(first);
  expect(await simulate(draw, { seed: 2 ** 32 + 1 })).not.toEqual(first);
  expect(await draw()).not.toEqual(await draw());
});

test('seeded UUIDs are well formed and distinct', async () => {
  const ids = await simulate(() => Array.from({ length: 1000 }, () => randomUUID()));
  expect(
    new Set(ids.filter((id) => /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(id)))
      .size,
  ).toBe(1000);
});

const globals = () => [
  ...[setTimeout, clearTimeout, setInterval, setImmediate, namedSetTimeout, sleep, scheduler.wait],
  ...[Date, Intl, performance, namedPerformance.now, process.hrtime, AbortSignal.timeout],
  ...[Math.random, crypto.randomUUID, crypto.getRandomValues, randomUUID, nodeCrypto.randomBytes],
  ...process.listeners('unhandledRejection'),
  ...process.listeners('uncaughtException'),
];

test.each<[string, () => unknown]>([
  ['returning', () => {}],
  ['throwing', () => Promise.reject(new Error('thrown'))],
  ['hanging', () => new Promise(() => {})],
  ['an unhandled rejection', () => void Promise.reject(new Error('lost'))],
])('the real globals are back after %s', async (_, body) => {
  const before = globals();
  await simulate(body).catch(() => {});
  const after = globals();
  expect(after).toHaveLength(before.length);
  for (const [index, value] of before.entries()) expect(after[index]).toBe(value);
});

test('a timer function that was kept from one run is real outside runs, and virtual in the next', async () => {
  const kept = await simulate(() => ({ setTimeout, timeout: AbortSignal.timeout }));
  await new Promise((resolve) => kept.setTimeout(resolve, 1));
  await once(kept.timeout(1), 'abort');
  expect(await timed(() => new Promise((resolve) => kept.setTimeout(resolve, HOUR)))).toBe(HOUR);
});

test("other code keeps real time during a run, as a test runner's timeout must", async () => {
  let seenAt = 0;
  setTimeout(() => setTimeout(() => (seenAt = Date.now()), 1), 1);
  const began = Date.now();
  await simulate(async (sim) => {
    while (!seenAt) await sim.delay(0);
  });
  expect(seenAt).toBeGreaterThanOrEqual(began);
});

test('another fake clock is refused, and left as it was', async () => {
  vi.useFakeTimers();
  const fake = setTimeout;
  await expect(simulate(() => {})).rejects.toThrow('fake timers twice');
  expect(setTimeout).toBe(fake);
  vi.useRealTimers();
});
