import { expect, test } from 'vitest';
import { call, calls, host, never, pass, scripted, sleep, useFakeClock } from './host.fixture.ts';

useFakeClock();

const searching = calls(call('search'));
const slowSearch = { search: { run: () => sleep(5_000, 'Found.') } };
const typesOf = (events) => events.flatMap(({ type }) => type.match(/(?<=^delegate:).+/) ?? []);

test.each([
  ['completed', ['Found.'], ['agent_completed']],
  ['budget_exhausted', [calls(call('missing'))], ['budget_warning', 'agent_completed']],
  ['failed', [''], ['error']],
  ['stalled', [never], ['error']],
  ['timed_out', [searching], ['error', 'resumable']],
])('a leg that ends as %s has one closing event, under its call id', async (status, steps, closing) => {
  const limits = { timeout: 1_000, firstUpdateTimeout: 500, maxModelCalls: 5 };
  const { round, events, results } = await host({
    worker: { model: scripted(...steps), tools: slowSearch },
    limits,
  });
  await round(10_000);
  const [{ callId, childId }] = results();
  expect(results()).toMatchObject([{ status }]);
  expect(typesOf(events)).toEqual(['accepted', 'agent_spawned', ...closing]);
  for (const event of events.filter(({ type }) => type.startsWith('delegate:')))
    expect(event).toMatchObject({ callId, childId, agent: 'worker' });
});

test.each([
  [300, true],
  [null, false],
])('with a budget of %s, a timeout says budgetInForce: %s', async (maxModelCalls, budgetInForce) => {
  const limits = { timeout: 1_000, maxModelCalls };
  const { round, eventsOf, results } = await host({ worker: { model: scripted(never) }, limits });
  expect(await round(1_000)).toBe('Done.');
  expect(eventsOf('delegate:error')).toMatchObject([{ errorType: 'delegate_timeout', budgetInForce }]);
  expect(results()[0]).not.toHaveProperty('answer');
});

test("a model call that a timeout cuts off ends after its leg's closing event", async () => {
  const { round, events } = await host({ worker: { model: scripted(never) }, limits: { timeout: 1_000 } });
  await round(1_000);
  const last = events.filter(({ agent }) => agent === 'worker').slice(-2);
  expect(last).toMatchObject([{ type: 'delegate:error' }, { type: 'model:ended', ok: false }]);
});

test('a hand-over, a stop and a resume each have their event', async () => {
  const worker = { model: scripted(searching, 'Found.'), tools: slowSearch };
  const { round, events, conversation } = await host({ worker, limits: { maxWait: 100 } });
  await round(100);
  conversation.stop();
  await pass(5_000);
  await conversation.resume(conversation.children()[0].childId, 'Go on.');
  expect(typesOf(events)).toEqual([
    ...['accepted', 'agent_spawned', 'handed_over', 'agent_cancelled', 'resumable'],
    ...['accepted', 'agent_resumed', 'agent_completed'],
  ]);
});

test('a child is warned of its budget once, at the share that was set', async () => {
  const model = scripted(calls(call('missing')));
  const { round, eventsOf } = await host({ worker: { model, maxModelCalls: 10 } });
  await round();
  expect(eventsOf('delegate:budget_warning')).toMatchObject([{ used: 8, budget: 10 }]);
  expect(model.requests.at(-1).messages.filter(({ text }) => text.includes('8 of your 10'))).toHaveLength(1);
});

test.each([
  ['throws', () => JSON.parse('')],
  ['rejects', () => Promise.reject(new Error('No.'))],
  ['hangs', never],
])('a listener that %s changes nothing', async (_, onEvent) => {
  const [plain, disturbed] = [await host(), await host({ onEvent })];
  expect([await plain.round(), await disturbed.round()]).toEqual(['Done.', 'Done.']);
  expect(disturbed.events.map(({ type }) => type)).toEqual(plain.events.map(({ type }) => type));
});

test("a round that a listener starts on a child's closing event is shown its outcome", async () => {
  const { round, lead } = await host({
    worker: { model: scripted(() => sleep(1_000, 'Found.')) },
    limits: { maxWait: 100 },
    onEvent: ({ type }, conversation) => type === 'delegate:agent_completed' && conversation.prompt('News?'),
  });
  await round(1_000);
  expect(lead.requests.at(-1).messages.at(-1).text).toContain('Found.');
});
