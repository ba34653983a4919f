import { falseModelEvent } from './model-events.ts';
import { agents, delegation, dropEvents, heard, testClause } from './spoil.fixture.ts';

testClause(
  falseModelEvent,
  'a delegation',
  { agents: agents([delegation], [{ thinks: 'Hm.' }]) },
  {
    'what was streamed': (history) => dropEvents(history, 'model:delta'),
    'another agent': (history) => Object.assign(heard(history, 'model:delta').event, { childId: undefined }),
    'ended well': (history) => Object.assign(heard(history, 'model:ended').event, { ok: false }),
    'its tokens': (history) => Object.assign(heard(history, 'model:ended').event, { usage: undefined }),
  },
);

const reading = [{ repeat: 3, calls: [{ tool: 'read', size: 2000 }] }];

testClause(
  falseModelEvent,
  'a full context',
  { agents: agents(reading), model: { contextWindow: 1500 } },
  {
    'that it was shortened': (history) => dropEvents(history, 'context:shortened'),
    'wrong sizes': (history) => Object.assign(heard(history, 'context:shortened').event, { toChars: 0 }),
  },
);

const stoppedAtSecondCall = {
  agents: agents([{ calls: [{ tool: 'read' }] }]),
  host: { stops: [{ on: 'model:started', nth: 2 }] },
};

testClause(falseModelEvent, 'a call that a listener stops unsent', stoppedAtSecondCall, {
  'its end twice': (history) => Object.assign(history, { listenerStops: undefined }),
});
