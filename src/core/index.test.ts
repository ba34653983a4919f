import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildCore } from './built.fixture.ts';

test('every module of the built core can be the first one imported', async () => {
  const { folder, node } = buildCore({
    'each.ts': 'for (const name of process.argv.slice(2)) await import("./" + name + "/" + name + ".js");',
  });
  const names = readdirSync(join(folder, 'core')).flatMap((file) => file.match(/.+(?=\.js$)/) ?? []);
  expect(names).toContain('work');
  // A copy for each, since a process evaluates a module only once.
  for (const name of names.filter((each) => each !== 'core'))
    cpSync(join(folder, 'core'), join(folder, name), {
      recursive: true,
      filter: (file) => !file.endsWith('.ts'),
    });
  expect(await node(['each.js', ...names])).toEqual({ stdout: '', stderr: '', ended: 0 });
});

test('importing handback/core loads no part of the harness', async () => {
  const { node } = buildCore({
    'loads.ts': `
      import { Session } from 'node:inspector';
      await import('handback/core');
      const session = new Session();
      session.connect();
      session.on('Debugger.scriptParsed', ({ params }) => console.log(params.url));
      session.post('Debugger.enable');`,
  });
  const packages = new Set((await node(['loads.js'])).stdout.match(/(?<=node_modules\/)[^/]+/g));
  expect([...packages].sort()).toEqual(['p-limit', 'rxjs', 'yocto-queue']);
});
