import { story, testClauses } from '../history.fixture.ts';

const working = (promises) => story(promises).delegate('a').turn('a', 'calls');
const spawned = () => working().result('a', 'handed_over');
const cancelled = () => spawned().calls('top', 'cancel', 'c', { about: 'a' }).result('c', 'completed');
const stoppedLater = (target) =>
  spawned()
    .finish()
    .stop()
    .turn('a', 'answer', 10)
    .also((history) => Object.assign(history.target, target));

testClauses('no-orphans', {
  'ignored-stop': {
    bad: {
      'a turn after the stop': working().stop().end('stopped').turn('a', 'answer', 10),
      'a tool after the stop': working().stop().end('stopped').wait(5).tool('a', 't'),
      'a grandchild': working().delegate('b', {}, 'a').stop().end('stopped').turn('b', 'answer', 10),
      'a child in the background of that round': spawned().stop().end('stopped').turn('a', 'answer', 10),
      'a child in the background, stopped between rounds': stoppedLater({ hasStop: true }),
      'a child that was cancelled': cancelled().turn('a', 'answer', 10),
    },
    good: {
      'a child that is aborted': working().stop().turn('a', 'aborted', 0).end('stopped'),
      'a tool that is given the aborted signal': working()
        .stop()
        .end('stopped')
        .wait(60)
        .calls('a', 'tool', 't')
        .also(({ modelCalls }) => modelCalls.pop())
        .run('t', 'aborted', 0),
      'a stop between rounds that reaches nobody': stoppedLater({}),
      'a cancel whose arguments were broken': spawned()
        .calls('top', 'cancel', 'c', { about: 'a', arguments: 'broken' })
        .result('c', 'error')
        .turn('a', 'answer', 10)
        .finish(),
      'a cancel that works': cancelled().turn('a', 'aborted', 0).finish(),
      'grace: an abort after a log write': working().stop().turn('a', 'aborted', 1).end('stopped'),
    },
  },
  'abandoned-child': {
    bad: {
      'a timeout that only stops waiting': working({ timeout: 1_000 })
        .result('a', 'error')
        .turn('a', 'answer', 10),
      'a round that fails': working().end('failed').turn('a', 'answer', 10),
      'a handoff that outlives its round': story()
        .delegate('a', { handoff: true })
        .end('failed')
        .turn('a', 'answer', 10),
    },
    good: { 'a child in the background, after its round': spawned().finish().turn('a', 'answer', 600) },
  },
});
