import { workKept } from '../work-kept.ts';
import { agents, delegation, failing, reword, testClause } from './spoil.fixture.ts';

const long = { agents: agents([delegation], [{ size: 5000 }]), limits: { maxResultChars: 1000 } };

testClause(failing(workKept), 'an answer that is cut', long, {
  "left out its child's answer": ({ calls }) => reword(calls[0].results[0], 'of 5000', 'of 3000'),
});

const reading = {
  agents: agents(
    [delegation, { calls: [{ wait: 'a', earlier: true, offset: 1000 }] }],
    [{ size: 2500, calls: [{ tool: 'save' }] }],
  ),
  limits: { maxResultChars: 1000 },
};

testClause(failing(workKept), 'a later page of earlier text', reading, {
  'earlier text': ({ calls }) => reword(calls.at(-1).results[0], 'characters 1000-', 'characters 0-'),
});
