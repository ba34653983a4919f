import { agents, delegation, failing, testClause } from './clauses/spoil.fixture.ts';
import { noFalseKill } from './no-false-kill.ts';

const futile = {
  agents: agents([delegation, { repeat: 3, calls: [{ resume: 'a' }] }], [{ fault: 'error', times: 3 }]),
};

testClause(failing(noFalseKill), 'a model that is refused a child which keeps failing', futile, {
  // The same refusal, given to the host.
  'no such ground': ({ calls }) => Object.assign(calls[3], { turn: null }),
});
