import { lostReadableTurn } from './readable-turns.ts';
import { testClause } from './spoil.fixture.ts';

const opening =
  (change) =>
  ({ verbatim }) =>
    change(verbatim.hosts[1].opened);

testClause(
  lostReadableTurn,
  'a revised turn whose prompt has vanished',
  {
    store: { damage: [{ at: '1m', record: 1, fault: 'missing' }] },
    agents: { lead: { runner: 'hooks', script: [{ calls: [{ tool: 'search' }] }] } },
    events: [{ at: '2m', do: 'crash' }],
  },
  {
    'lacked a turn': opening((messages) => messages.pop()),
    'held a turn twice': opening((messages) => messages.push(messages.at(-1))),
    "a tool's result": opening((messages) => messages.splice(1, 1, { ...messages[1], text: 'Interrupted.' })),
    'had taken out': opening((messages) => messages.splice(1, 1, { ...messages[1], native: 'key' })),
  },
);
