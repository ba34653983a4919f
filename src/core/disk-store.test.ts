import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './built.fixture.ts';
import format1 from './format-1.fixture.json';
import { call, calls, delegate, headerOf, host, scripted } from './host.fixture.ts';
import { diskStore } from './index.ts';

const pathsIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Written by format 1: the lead was shown `worker`'s answer, and not `planner`'s, which had `helper` below it. */
function storedConversation() {
  const folder = temporaryFolder();
  for (const [path, text] of Object.entries(format1)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const files = pathsIn(folder).filter((path) => path.endsWith('.json'));
  const records = files.map((file) => ({ file, ...JSON.parse(readFileSync(file, 'utf8')).record }));
  return { folder, records };
}

/** Opens it and runs a round, to see which outcomes the lead is shown. */
async function reopen(folder) {
  const agents = { planner: { model: scripted('Planned again.') }, helper: { model: scripted('Helped.') } };
  const run = await host({ store: diskStore(folder), lead: scripted('Done.'), agents });
  const before = run.conversation.messages.length;
  await run.conversation.prompt('News?');
  const notices = run.conversation.messages.slice(before + 1, -1);
  const shown = Object.fromEntries(
    notices.map(({ text }) => [headerOf(text).agent, { ...headerOf(text), text }]),
  );
  const children = Object.fromEntries(run.conversation.children().map((child) => [child.agent, child]));
  return { ...run, shown, children };
}

async function damage(pick, spoil = (text) => text.slice(0, -10)) {
  const { folder, records } = storedConversation();
  const picked = records.filter(pick);
  for (const { file } of picked) writeFileSync(file, spoil(readFileSync(file, 'utf8')));
  const run = await reopen(folder);
  await run.conversation.close();
  const reported = run.eventsOf('store:damaged').map(({ message }) => message.split(' is damaged')[0]);
  expect(picked).not.toEqual([]);
  expect([reported.sort(), run.eventsOf('store:missed')]).toEqual([
    picked.map(({ file }) => file).sort(),
    [],
  ]);
  return run;
}

const planned = { status: 'completed', text: expect.stringContaining('Planned.') };

test('a conversation in format 1 opens, goes on, and shows an outcome once', async () => {
  const { folder } = storedConversation();
  const { conversation, shown, children } = await reopen(folder);
  expect(conversation.messages[0]).toEqual({ role: 'user', text: 'Go.' });
  expect(shown).toEqual({ planner: expect.objectContaining({ ...planned, resumable: true }) });
  expect(await conversation.resume(children.planner.childId, 'More.')).toMatchObject({
    answer: 'Planned again.',
  });
  await conversation.close();
  const again = await reopen(folder);
  await again.conversation.close();
  expect([again.shown, again.conversation.messages.slice(0, -2)]).toEqual([{}, conversation.messages]);
});

test.each(['leg', 'started', 'turn', 'result'])(
  "damage to a child's %s costs only its resume",
  async (type) => {
    const { shown, children } = await damage(
      ({ agent, entry }) => agent === 'planner' && entry.type === type,
    );
    expect(shown.planner).toMatchObject({ ...planned, resumeStatus: 'not_stored' });
    expect(children.worker.resumable).toBe(true);
  },
);

test.each([['outcome'], ['leg|outcome']])(
  'with its %s damaged, a child still gives its partial',
  async (types) => {
    const { shown } = await damage(({ agent, entry }) => agent === 'planner' && entry.type.match(types));
    expect(shown.planner).toMatchObject({ ...planned, status: 'failed', resumable: false });
  },
);

test('a change that is still JSON is damage too', async () => {
  const pick = ({ agent, entry }) => agent === 'planner' && entry.type === 'outcome';
  const { shown } = await damage(pick, (text) => text.replace('Planned.', 'Altered.'));
  expect(shown.planner.text).not.toContain('Altered.');
});

test("a child with no readable record costs neither its sibling nor its own child's outcome", async () => {
  const { shown, children } = await damage(({ agent }) => agent === 'planner');
  expect(shown).toEqual({ helper: expect.objectContaining({ status: 'completed', resumable: true }) });
  expect(children.worker.resumable).toBe(true);
});

test('with no readable record of its own, the top agent is shown every outcome', async () => {
  const { shown } = await damage(({ agent }) => agent === 'lead');
  expect(shown).toMatchObject({ planner: planned, worker: { status: 'completed' } });
});

test('only the owner can read the files, and no id becomes a path', async () => {
  const parent = temporaryFolder();
  const outside = '../../escape';
  const lead = scripted(calls({ ...delegate({ agent: outside }), id: outside }, call(outside)), 'Done.');
  const store = diskStore(join(parent, 'a/store'));
  const { conversation } = await host({
    store,
    id: outside,
    lead,
    agents: { [outside]: { model: scripted('Found.') } },
  });
  await conversation.prompt('Go.');
  await conversation.close();
  expect(pathsIn(parent).length).toBeGreaterThan(8);
  for (const path of pathsIn(parent)) {
    expect(path.slice(parent.length)).toMatch(/^\/a(\/store(\/[\da-f]{64}(\/[\da-f]{64}\.\d+\.json)?)?)?$/);
    expect(statSync(path).mode & 0o077).toBe(0);
  }
  await store.delete(outside);
  expect(readdirSync(join(parent, 'a/store'))).toEqual([]);
});

test('a temporary file is never read, and is removed once it is old', async () => {
  const { folder, records } = storedConversation();
  const [old, young] = [`${records[0].file}.1`, `${records[0].file}.2`];
  for (const file of [old, young]) writeFileSync(file, '{"checksum":');
  utimesSync(old, 0, 0);
  expect(await diskStore(folder).read('chat')).toMatchObject({
    records: { length: records.length },
    damaged: [],
  });
  expect(pathsIn(folder).filter((path) => /json\./.test(path))).toEqual([young]);
});

test('a second owner of a conversation is told, and overwrites nothing', async () => {
  const folder = temporaryFolder();
  const open = () => host({ store: diskStore(folder), lead: scripted('Done.') });
  const [first, second] = [await open(), await open()];
  for (const [{ conversation }, prompt] of [
    [first, 'First.'],
    [second, 'Second.'],
  ]) {
    await conversation.prompt(prompt);
    await conversation.close();
  }
  expect(second.eventsOf('store:missed')[0].message).toContain('another process');
  expect((await open()).conversation.messages).toEqual(first.conversation.messages);
});

test('a directory that cannot be used fails the opening', async () => {
  const { records } = storedConversation();
  await expect(host({ store: diskStore(records[0].file) })).rejects.toThrow('ENOTDIR');
});
