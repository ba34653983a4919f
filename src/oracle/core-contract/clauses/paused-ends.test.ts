import { endedWhilePaused, missedByStop } from './paused-ends.ts';
import { agents, heard, testClause } from './spoil.fixture.ts';

const stopInDrain = {
  agents: agents([{ calls: [{ delegate: 'worker' }, { tool: 'build', takes: '2m' }] }], [{ takes: '1m' }]),
  events: [
    { at: '10s', do: 'drain' },
    { at: '20s', do: 'stop' },
  ],
};

testClause(missedByStop, 'a stop during a drain', stopInDrain, {
  'did not reach': ({ calls }) => calls[0].closings.pop(),
});

testClause(endedWhilePaused, 'a paused leg that is cancelled', stopInDrain, {
  'had paused': (history) =>
    Object.assign(heard(history, 'delegate:agent_cancelled').event, { type: 'delegate:agent_completed' }),
});
