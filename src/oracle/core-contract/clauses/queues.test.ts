import { jumpedQueue } from './queues.ts';
import { agents, testClause } from './spoil.fixture.ts';

const oneSlot = {
  limits: { maxConcurrentTools: 1 },
  agents: agents([{ calls: [{ tool: 'build', takes: '1s', count: 3 }] }]),
};

testClause(jumpedQueue, 'three tools and one slot', oneSlot, {
  'ran ahead': ({ calls }) =>
    Object.assign(calls[1].runs[0].began, { step: calls[2].runs[0].began.step + 1 }),
});
