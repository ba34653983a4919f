import { expect, test } from 'vitest';
import { run } from '../src/index.ts';

async function asItHappened(name) {
  const { scenarios } = await run({ paths: [`scenarios/${name}.yaml`] });
  return scenarios[0].control;
}

const waitedMs = ({ issuedAtMs, settledAtMs }) => settledAtMs - issuedAtMs;

test('without its guards, the display-name call waits until the cap', async () => {
  const { calls, rounds } = await asItHappened('display-name');
  expect(waitedMs(calls.misnamed)).toBe(1_414_845);
  expect(calls.misnamed.child).toBeNull();
  expect(rounds).toMatchObject([{ outcome: 'capped', endedAtMs: 1_800_000 }]);
});

test("without its guard, the second call returns the first child's answer", async () => {
  const { calls } = await asItHappened('crossed-replies');
  expect(calls.second.text).toContain('The invoice was paid twice.');
  expect(calls.second.child.state).toBe('completed');
});

test('without its guard, the late call is cut at 51 s', async () => {
  const { calls, rounds } = await asItHappened('late-delegation');
  expect(waitedMs(calls.late)).toBe(51_000);
  expect(rounds[0].outcome).toBe('capped');
});

test('without its guards, the runaway makes 8,036 calls in 17 h 34 min', async () => {
  const { calls } = await asItHappened('runaway');
  expect(calls.runaway.child.modelCalls).toBe(8_036);
  expect(waitedMs(calls.runaway)).toBe((17 * 60 + 34) * 60_000);
});
