import { AsyncLocalStorage } from 'node:async_hooks';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import files from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { withEngine } from './engine.ts';
import { explore, simulate } from './index.ts';

const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'handback-errands-')));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function file(name, content = 'text') {
  const path = join(folder, name);
  fs.mkdirSync(join(path, '..'), { recursive: true });
  fs.writeFileSync(path, content);
  return path;
}

const small = file('small');
const takenEarly = promisify(fs.readFile);
// At its first use, it keeps parts of the binding as they then are.
await takenEarly(small);
const copy = join(folder, 'copy');

test.each(
  Object.entries({
    'a promise': () => files.readFile(small, 'utf8'),
    'a callback that was taken before the run': () => takenEarly(small, 'utf8'),
    'a stream': () => text(fs.createReadStream(small, { highWaterMark: 1 })),
    'a handle': async () => {
      const handle = await files.open(small);
      return handle.readFile('utf8').finally(() => handle.close());
    },
    'a copy through streams': () =>
      pipeline(fs.createReadStream(small), fs.createWriteStream(copy)).then(() => takenEarly(copy, 'utf8')),
    'a listing of a copied folder': async () => {
      await files.cp(join(file('from/text'), '..'), join(folder, 'to'), { recursive: true });
      for await (const { name } of await files.opendir(join(folder, 'to'))) return name;
    },
    'a log in a new folder': async () => {
      await files.mkdir(join(folder, 'a/b'), { recursive: true });
      const log = join(folder, 'a/b/log');
      await Promise.all([...'text'].map((letter) => files.appendFile(log, letter)));
      return files.readFile(log, 'utf8').finally(() => files.rm(join(folder, 'a'), { recursive: true }));
    },
  }),
)('%s takes no time, and is no leak', async (_, read) => {
  const outcome = await simulate(async (sim) => {
    await sim.delay(5);
    const timer = new Promise((resolve) => setTimeout(resolve, 1, 'the timer'));
    return [await Promise.race([timer, read()]), Date.now() % 1000];
  });
  expect(outcome).toEqual(['text', 5]);
});

test('an error reaches its caller', () =>
  simulate(async () => {
    for (const read of [files.readFile, takenEarly])
      await expect(read(join(folder, 'missing'))).rejects.toMatchObject({ code: 'ENOENT' });
  }));

test('a callback keeps its context and its own result', () =>
  simulate(async () => {
    const storage = new AsyncLocalStorage();
    const sizeOf = (path) =>
      new Promise((resolve) =>
        storage.run(path, () => fs.stat(path, (_, { size }) => resolve([storage.getStore(), size]))),
      );
    const empty = file('empty', '');
    expect(await Promise.all([small, empty].map(sizeOf))).toEqual([
      [small, 4],
      [empty, 0],
    ]);
  }));

test('concurrent reads end in the same order in every run', async () => {
  const paths = [file('large', 'x'.repeat(400_000)), small, file('medium', 'x'.repeat(9_000))];
  const orders = new Set();
  const body = async () => {
    const order = [];
    await Promise.all(paths.map((path, index) => files.readFile(path).then(() => order.push(index))));
    orders.add(order.join());
  };
  await explore(body, { runs: 50, seed: 1 });
  expect([...orders]).toEqual(['0,1,2']);
});

test('a stream that outlives a run has written all by its end', async () => {
  const log = fs.createWriteStream(join(folder, 'outlives'));
  await new Promise((resolve) => log.once('ready', resolve));
  for (const line of ['a', 'b']) await simulate(() => void [line, line].map((each) => log.write(each)));
  expect(fs.readFileSync(log.path, 'utf8')).toBe('aabb');
  log.close();
});

test('a run says how many calls it waited for', () =>
  withEngine(async (engine) => {
    let cached: unknown;
    const body = async () => (cached ??= await files.stat(small));
    for (const errands of [1, 0]) expect(await engine.run(body, { seed: 1 })).toMatchObject({ errands });
  }));

test('a hang after a read is still a hang', async () => {
  const body = () => files.readFile(small).then(() => new Promise(() => {}));
  await expect(simulate(body)).rejects.toMatchObject({ kind: 'hung' });
});

test('a loop of nothing but file calls is ended', async () => {
  const body = async () => {
    for (;;) await files.access(small);
  };
  await expect(simulate(body)).rejects.toThrow('a loop that does nothing but');
});

file('node_modules/late/package.json', '{ "name": "late", "main": "index.cjs" }');
file('node_modules/late/index.cjs', "exports.load = () => import('./inner.mjs');");
file('node_modules/late/inner.mjs', "export const name = 'package';");
file('plain.mjs', "export const name = await Promise.resolve('plain');");
file('package.json', '{ "type": "module" }');
file('typed.ts', "export const name: string = 'typed';");
const lazy = file(
  'lazy.mjs',
  `export const plain = () => import('./plain.mjs');
  export const typed = () => import('./typed.ts');
  export const inPackage = () => import('late').then((late) => late.load());`,
);

test('under vitest, a module is imported in no time', async () => {
  const { plain, typed } = await import(lazy);
  const body = async (sim) => [...(await Promise.all([plain(), typed()])).map(({ name }) => name), sim.now];
  for (const _ of ['loads', 'loaded']) expect(await simulate(body)).toEqual(['plain', 'typed', 0]);
});

test.each([
  ["Node's own loader", '', 'plain, inPackage', 'plain package'],
  [
    'tsx',
    `(await import('${import.meta.resolve('tsx/esm/api')}')).register();`,
    'plain, typed, inPackage',
    'plain typed package',
  ],
  ['the loader of targets', 'await allowTypeScript();', 'plain, typed, inPackage', 'plain typed package'],
])('under %s, a module is imported in no time', (_, setUp, loaders, names) => {
  const dist = new URL('../../dist/', import.meta.url);
  const script = `import { simulate } from '${dist}sim/index.js';
    import { allowTypeScript } from '${dist}targets/loaders.js';
    ${setUp}
    const { ${loaders} } = await import('./lazy.mjs');
    const body = async (sim) => [...await Promise.all([${loaders}].map(async (load) => (await load()).name)), sim.now];
    for (const _ of ['loads', 'loaded']) console.log((await simulate(body)).join(' '));`;
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const output = execFileSync(process.execPath, [file('main.mjs', script)], { encoding: 'utf8', env });
  expect(output).toBe(`${names} 0\n`.repeat(2));
});
