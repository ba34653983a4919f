import { expect, test } from 'vitest';
import { Facts } from '../../history/facts.ts';
import { coreTarget } from '../../targets/core.ts';
import { played } from '../../targets/play.fixture.ts';
import { followsDamage, lostItsAnswer } from './amnesia.ts';

const calls = ['hurt', 'spared'].map((as) => ({ delegate: 'worker', as }));

async function factsOf(events) {
  const store = { damage: [{ at: '10s', of: 'hurt' }] };
  const agents = { lead: { script: [{ calls }] }, worker: {} };
  return new Facts((await played(coreTarget(), { agents, store, events })).history);
}

test('damage excuses only what follows the opening that found it, in the tree that it struck', async () => {
  const facts = await factsOf([{ at: '1m', do: 'crash' }]);
  expect(followsDamage(facts, { message: '', atMs: 60_000, call: 'hurt' })).toBe(true);
  expect(followsDamage(facts, { message: '', atMs: 59_000, call: 'hurt' })).toBe(false);
  expect(followsDamage(facts, { message: '', atMs: 60_000, call: 'spared' })).toBe(false);
});

test('damage that no host has opened excuses nothing', async () => {
  expect(followsDamage(await factsOf([]), { message: '', atMs: 60_000, call: 'hurt' })).toBe(false);
});

test.each([
  ['with all after it', 'last', true],
  ['and has left a gap', 2, false],
])('a yes that has vanished %s', async (_, record, isExcused) => {
  const pay = { tool: 'pay', as: 'pay', takes: '1m', approval: { answer: 'approve', takes: '5s' } };
  const { history } = await played(coreTarget(), {
    agents: { lead: { script: [{ calls: [pay] }] } },
    store: { damage: [{ at: '25s', record, fault: 'missing' }] },
    events: [{ at: '30s', do: 'crash' }],
  });
  expect(lostItsAnswer(new Facts(history), { message: '', atMs: 60_000, call: 'pay' })).toBe(isExcused);
});
