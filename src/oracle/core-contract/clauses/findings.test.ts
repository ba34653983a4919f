import { falseFindings } from './findings.ts';
import { agents, delegation, reword, testClause } from './spoil.fixture.ts';

const calls = [{ tool: 'search' }, { tool: 'fetch', fault: 'error' }, { tool: 'read' }];

testClause(
  falseFindings,
  'a child that fails after three tools',
  { agents: agents([delegation], [{ calls }, { fault: 'error' }]) },
  {
    'as a finding': ({ calls }) => reword(calls[0].results[0], '[hb:e1]', '[hb:e1] [hb:e2]'),
    'another leg': ({ calls: [{ results }] }) => {
      reword(results[0], '[hb:e1]', '[hb:e1] [hb:e9]').markers.push({ kind: 'effect', id: 9 });
    },
    'left it out': ({ calls }) => reword(calls[0].results[0], '[hb:e1]', ''),
  },
);
