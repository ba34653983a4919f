import { expect, test } from 'vitest';
import { coreTarget } from '../../../targets/core.ts';
import { played } from '../../../targets/play.fixture.ts';
import { contractFacts } from '../index.ts';
import { wrongLastTurn } from './last-turn.ts';
import { agents } from './spoil.fixture.ts';

test('only calls that are the same word for word are a ground for a last turn', async () => {
  const { history } = await played(coreTarget(), {
    agents: agents([{ repeat: 11, calls: [{ list: true }] }]),
  });
  expect(wrongLastTurn(contractFacts(history))).toBeUndefined();

  history.modelCalls.at(-1).wrapUp = true;
  expect(wrongLastTurn(contractFacts(history))?.message).toContain('with no ground');

  for (const { calls } of history.verbatim.exchanges) for (const call of calls) call.input = {};
  expect(wrongLastTurn(contractFacts(history))).toBeUndefined();

  history.modelCalls.at(-1).wrapUp = false;
  expect(wrongLastTurn(contractFacts(history))?.message).toContain('kept its tools');
});
