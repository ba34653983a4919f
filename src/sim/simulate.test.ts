import { AsyncLocalStorage } from 'node:async_hooks';
import { pbkdf2, pbkdf2Sync } from 'node:crypto';
import { opendir, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { type Sim, type SimulationFailure, simulate } from './index.ts';

const realSetTimeout = setTimeout;
const failureOf = (body: (sim: Sim) => unknown, options = {}): Promise<SimulationFailure> =>
  simulate(body, options).then(
    () => expect.unreachable(),
    (error) => error,
  );

test('it settles as the body does', async () => {
  const error = new Error('mine');
  expect(await simulate((sim) => sim.delay(86_400_000).then(() => sim.now))).toBe(86_400_000);
  await expect(simulate(() => Promise.reject(error))).rejects.toBe(error);
});

test('a hang says who was waiting for what', async () => {
  function acquireLock() {
    return new Promise(() => {});
  }
  async function writer(sim: Sim) {
    await sim.delay(40, 'disk');
    await acquireLock();
  }
  const { kind, message } = await failureOf((sim) => Promise.all([writer(sim), writer(sim)]));
  expect(kind).toBe('hung');
  expect(message).toContain('hung at 40 ms');
  expect(message).toMatch(
    /Waiting:\n {2}writer \(.*\) has waited since "disk" for a promise made in acquireLock \(.*, 2 times\n\n/,
  );
});

test('a hang on a promise from outside says so', async () => {
  const outside = new Promise(() => {});
  expect((await failureOf(() => outside)).message).toContain(
    'The body has waited since the start for a promise made outside the run',
  );
});

function boom(): never {
  throw new Error('boom');
}

// Vitest fails the whole file if it sees any of these.
test.each<[string, () => unknown]>([
  ['a rejection', async () => boom()],
  ['a timer', () => setTimeout(boom, 1)],
  ['a tick', () => process.nextTick(boom)],
  ['a listener', () => AbortSignal.timeout(1).addEventListener('abort', boom)],
])('an error that escapes from %s fails the run', async (_, raise) => {
  const failure = await failureOf(async (sim) => {
    raise();
    await sim.delay(10);
  });
  expect(failure).toMatchObject({ kind: 'unhandled', cause: { message: 'boom' } });
});

test('a rejection that is handled too late fails the run, and one handled in time does not', async () => {
  const handleAfter = (wait: (sim: Sim) => unknown) => async (sim: Sim) => {
    const rejected = Promise.reject(new Error('late'));
    await wait(sim);
    await rejected.catch(() => {});
  };
  await simulate(handleAfter(() => {}));
  expect((await failureOf(handleAfter((sim) => sim.delay(1)))).kind).toBe('unhandled');
});

test.each<[string, () => unknown]>([
  [
    'real I/O (FSREQCALLBACK)',
    () => new Promise((resolve) => opendir('.', (_, dir) => resolve(dir.closeSync()))),
  ],
  ['real I/O (PBKDF2REQUEST)', () => promisify(pbkdf2)('a', 'b', 1, 8, 'sha1')],
  ['real I/O (ZLIB)', () => promisify(gzip)('a')],
  ['a real timer (Timeout)', () => new Promise((resolve) => realSetTimeout(resolve, 1))],
])('%s is named with its origin, and is neither a hang nor a pass', async (what, leak) => {
  for (const body of [leak, () => void leak()]) {
    const { kind, message } = await failureOf(body);
    expect(kind).toBe('leak');
    expect(message).toContain(`${what} from`);
    expect(message).toContain('simulate.test.ts');
  }
});

test('work that is over before it returns is no leak', async () => {
  const body = () => gzipSync(pbkdf2Sync(readFileSync(import.meta.filename), 'salt', 1, 8, 'sha1'));
  expect(await simulate(body)).toEqual(body());
});

test('the step cap is inconclusive, and shows what kept the run going', async () => {
  const { kind, message } = await failureOf(() => new Promise(() => setInterval(() => {}, 250)), {
    maxSteps: 100,
  });
  expect(kind).toBe('step-cap');
  expect(message).toContain('"setInterval" (250 ms) at 25000 ms');
});

test('calls made together take turns, and a call inside a body is refused', async () => {
  const sleeper = (ms: number) => simulate((sim) => sim.delay(ms).then(() => performance.now()));
  const outcomes = await Promise.allSettled([sleeper(30), simulate(boom), sleeper(10)]);
  expect(outcomes).toMatchObject([{ value: 30 }, { status: 'rejected' }, { value: 10 }]);
  await expect(simulate((sim) => sim.delay(1).then(() => sleeper(1)))).rejects.toThrow('inside another');
});

test.each([-1, Number.NaN, Number.POSITIVE_INFINITY, '5'])('a delay of %s is refused', async (ms) => {
  await expect(simulate((sim) => sim.delay(ms as number))).rejects.toThrow('A duration must be');
});

test.each([{ seed: 1.5 }, { maxSteps: 0 }, { sead: 1 }, { plan: { a: { takes: -1 } } }, { plan: { a: 5 } }])(
  'the options %j are refused',
  async (options) => {
    await expect(simulate(() => {}, options as object)).rejects.toThrow(/must|Unknown option/);
  },
);

test.each<[string, (fire: () => void) => unknown]>([
  ['setTimeout', (fire) => setTimeout(fire, 5)],
  ['setInterval', (fire) => setInterval(fire, 5)],
  ['setImmediate', (fire) => setImmediate(fire)],
  ['AbortSignal.timeout', (fire) => AbortSignal.timeout(5).addEventListener('abort', fire)],
])('%s keeps the AsyncLocalStorage of its caller', async (_, arm) => {
  const storage = new AsyncLocalStorage();
  const seen = () => new Promise((resolve) => arm(() => resolve(storage.getStore())));
  const body = () => Promise.all([storage.run('a', seen), storage.run('b', seen), seen()]);
  const outers = ['first', 'second'].map((outer) => storage.run(outer, () => simulate(body)));
  expect(await Promise.all(outers)).toEqual([
    ['a', 'b', 'first'],
    ['a', 'b', 'second'],
  ]);
  storage.disable();
});

test('a timer that is over takes the context of whoever refreshes it', async () => {
  const storage = new AsyncLocalStorage();
  const seen = [];
  await simulate(async (sim) => {
    const timer = storage.run('maker', () => setTimeout(() => seen.push(storage.getStore()), 5));
    for (const name of ['early', 'late']) {
      storage.run(name, () => timer.refresh());
      await sim.delay(10);
    }
  });
  expect(seen).toEqual(['maker', 'late']);
  storage.disable();
});
