import { clutteredNote } from './note-size.ts';
import { agents, testClause } from './spoil.fixture.ts';

const adding =
  (words) =>
  ({ verbatim }) => {
    verbatim.exchanges.at(-1).messages[0].text += words;
  };

testClause(
  clutteredNote,
  'a context that fills up',
  {
    model: { contextWindow: 1_500 },
    agents: agents([{ repeat: 6, calls: [{ tool: 'read', size: 1_500 }] }]),
  },
  {
    'nothing below it': adding('\nA summary of them:\n\n[The rest is left out, to fit the context.]'),
    'had named all': adding('\nand 0 more'),
    'than it had room for': adding('\n- childId a, agent worker'.repeat(101)),
  },
);
