import { hastyOutcome, hastyTurn } from './haste.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const slowStore = { store: { takes: '2s' }, agents: agents([delegation], [{ calls: [{ list: true }] }]) };

const confirmLate =
  (kind) =>
  ({ writes, ended }) =>
    Object.assign(writes.find((write) => write.child === 0 && write.kind === kind).ended, {
      step: ended.step + 1,
    });

testClause(hastyTurn, 'a turn on a slow store', slowStore, {
  'its last turn was not yet': confirmLate('turn'),
});
testClause(hastyOutcome, 'an answer on a slow store', slowStore, { 'was reported': confirmLate('outcome') });
