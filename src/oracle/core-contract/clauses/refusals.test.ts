import { missedRefusal } from './refusals.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const takeOn = ({ calls }) => Object.assign(calls.at(-1).ids, { childId: 'child' });
const resumes = { repeat: 3, calls: [{ resume: 'a' }] };
const slowStart = { delegate: 'worker', start: { takes: '5s' } };

testClause(
  missedRefusal,
  'a child that keeps failing',
  { agents: agents([delegation, resumes], [{ fault: 'quota' }]) },
  { 'not refused as not_resumable': takeOn },
);

testClause(
  missedRefusal,
  'a host without ids',
  { host: { ids: false }, agents: agents([{ calls: [slowStart, slowStart] }]) },
  { 'not refused as overlap': takeOn },
);
