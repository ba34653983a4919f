import { falseDefault } from './defaults.ts';
import { agents, testClause } from './spoil.fixture.ts';

testClause(
  falseDefault,
  'a slow model',
  { agents: agents([]), limits: { firstUpdateTimeout: '10m' } },
  {
    'handOverReserve was 300000': ({ scenarioLimits }) =>
      Object.assign(scenarioLimits, { handOverReserve: 300_000 }),
    'maxDepth was 3': ({ scenarioLimits }) => Object.assign(scenarioLimits, { maxDepth: 3 }),
  },
);
