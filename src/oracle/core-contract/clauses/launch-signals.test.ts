import { falseLaunchSignal } from './launch-signals.ts';
import { agents, testClause } from './spoil.fixture.ts';

const lead = [{ calls: [{ delegate: 'worker' }] }, { calls: [{ delegate: 'worker' }] }];
const giving =
  (place, reason) =>
  ({ verbatim }) =>
    Object.assign(verbatim.hosts[0].launchSignals[place], { reason });

testClause(
  falseLaunchSignal,
  'a child that answers, and one that is stopped',
  { agents: agents(lead, [{ takes: '5s' }]), events: [{ at: '9s', do: 'stop' }] },
  {
    'although its child had answered': giving(0, { name: 'AbortError', message: 'Over.' }),
    'was not told to stop': giving(1, undefined),
    'with no AbortError': giving(1, { name: 'Error', message: 'Over.' }),
  },
);
