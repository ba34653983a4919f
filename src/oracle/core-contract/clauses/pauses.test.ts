import { leftByDrain } from './drains.ts';
import { renewedTimeout, strandedLeg } from './pauses.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const drained = {
  limits: { timeout: '1m' },
  agents: agents([delegation], [{ takes: '2m' }]),
  events: [{ at: '10s', do: 'drain' }],
};

testClause(renewedTimeout, 'a paused child that times out', drained, {
  'outlived its timeout': ({ calls }) => Object.assign(calls[0].closings[0].at, { ms: 70_000 }),
});

testClause(strandedLeg, 'a paused child', drained, {
  'was not carried on': ({ calls }) => Object.assign(calls[0].launch.began, { ms: 11_000 }),
});

testClause(leftByDrain, 'a drain', drained, {
  'launch its child': ({ drains }) => Object.assign(drains[0], { launched: 0 }),
  'did not abort': ({ modelCalls }) => Object.assign(modelCalls[1], { aborted: null, outcome: 'crashed' }),
});
