import { undoneShortening } from './lasting.ts';
import { agents, testClause } from './spoil.fixture.ts';

const longReads = {
  model: { contextWindow: 3000 },
  agents: agents([{ repeat: 6, calls: [{ tool: 'read_file', size: 3000 }] }]),
};

testClause(undoneShortening, 'a transcript that is shortened', longReads, {
  'had been left out': ({ verbatim: { exchanges } }) => {
    const last = exchanges.at(-1);
    last.messages = [{ role: 'user', text: 'x'.repeat(30_000) }, ...last.messages];
  },
});
