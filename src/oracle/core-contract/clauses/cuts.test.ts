import { falseCut } from './cuts.ts';
import { agents, testClause } from './spoil.fixture.ts';

const scenario = {
  limits: { maxResultChars: 100 },
  agents: agents([
    { calls: [{ tool: 'read_file', size: 500, as: 'file' }] },
    { calls: [{ read: 'file', offset: 100 }] },
  ]),
};

testClause(falseCut, 'a result that is read on', scenario, {
  'not the page that was asked for': ({ calls }) => Object.assign(calls[1].reads, { found: false }),
  'a span that it did not hold': ({ calls }) => Object.assign(calls[1], { offset: 0 }),
});
