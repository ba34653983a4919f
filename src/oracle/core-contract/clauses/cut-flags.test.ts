import { unflaggedChange } from './cut-flags.ts';
import { agents, testClause } from './spoil.fixture.ts';

const changing =
  (place, fields) =>
  ({ verbatim }) =>
    Object.assign(verbatim.exchanges[1].messages[place], fields);

testClause(
  unflaggedChange,
  'half a character, and a long result',
  {
    model: { contextWindow: 100_000 },
    agents: agents([{ says: 'Half \ud83d', calls: [{ tool: 'read', size: 30_000 }] }]),
  },
  {
    'sent the native part': changing(1, { native: 'signed' }),
    'did not flag it as cut': changing(2, { cut: undefined }),
  },
);
