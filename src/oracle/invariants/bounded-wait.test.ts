import { story, testClauses } from '../history.fixture.ts';

const asked = (promises) => story(promises).delegate('a');
const held = (fault, minutes, promises) =>
  asked(promises)
    .turn('a', 'aborted', minutes * 60, { fault, endless: true, streamed: true })
    .result('a', 'error')
    .finish();
const lingered = (minutes) =>
  story()
    .delegate('a', { lingers: true })
    .turn('a', 'answer')
    .wait(minutes * 60)
    .close('a', 'stalled')
    .result('a', 'stalled', '<a>')
    .finish();
const stubborn = (target) =>
  story({}, target)
    .tool('top', 't', null)
    .stop()
    .also(({ calls: [call] }, own) =>
      Object.assign(call.runs[0], { aborted: own.now(), ended: own.wait(60).now() }),
    )
    .end('stopped');

testClauses('bounded-wait', {
  hang: {
    bad: {
      'a call that is never given its answer': asked().turn('a', 'answer'),
      'a child in the background that nothing ends': asked()
        .result('a', 'handed_over')
        .tool('a', 't', null)
        .finish(),
    },
    good: { 'a long wait for a child at work': asked().answered('a', 86_400).finish() },
  },
  'missed-bound': {
    bad: {
      timeout: asked({ timeout: 60_000 }).answered('a', 70).finish(),
      toolTimeout: story({ toolTimeout: 5_000 }).tool('top', 't', 'ok', 10).finish(),
      requestTimeout: asked({ requestTimeout: 5_000 }).answered('a', 10).finish(),
      roundCap: asked({ roundCap: 60_000 }).answered('a', 120).finish(),
      maxWait: asked({ maxWait: 60_000 }).answered('a', 120).finish(),
    },
    good: {
      'a child stopped at its timeout': asked({ timeout: 60_000 })
        .turn('a', 'aborted', 60)
        .result('a', 'error')
        .finish(),
      'a result that is seen only in the round after a stop': story({ maxWait: 60_000 })
        .delegate('a', { settleTimeKnown: false })
        .turn('a', 'aborted', 10)
        .stop()
        .end('stopped')
        .wait(600)
        .prompt()
        .result('a', 'error')
        .finish(),
      'a call that may have returned, beside a slow tool': story({ maxWait: 60_000 })
        .delegate('a t')
        .also(({ calls }) => Object.assign(calls[1], { kind: 'tool', child: null }))
        .run('t', null)
        .turn('a', 'aborted', 600)
        .stop()
        .also(({ calls }, own) => Object.assign(calls[1].runs[0], { aborted: own.now() }))
        .end('stopped'),
      'a timeout that leaves the queue out': story({ timeout: 60_000 })
        .delegate('a b')
        .answered('a', 50)
        .answered('b', 50)
        .finish(),
      'grace: a timer that fires a little late': asked({ timeout: 60_000 })
        .turn('a', 'aborted', 61)
        .result('a', 'error')
        .finish(),
    },
  },
  'idle-wait': {
    bad: {
      'a result that waits for a timer': asked()
        .turn('a', 'answer')
        .wait(31)
        .result('a', 'completed', '<a>')
        .finish(),
      'a failure that waits for a timer': asked().turn('a', 'error').wait(60).result('a', 'error').finish(),
      'a stop that waits for a stubborn tool': stubborn({}),
      'a pause of ten minutes before a retry': asked().turn('a', 'error').wait(600).answered('a').finish(),
    },
    good: {
      'raw-answer: that stop, where no host is under test': stubborn({ rawAnswers: true }),
      'unsteady-host: a freeze': story().delegate('a').interlude('freezes', 60).answered('a').finish(),
      'children that run one at a time': story().delegate('a b').answered('a', 600).answered('b').finish(),
      'allowance: a log write': asked().turn('a', 'answer').wait(30).result('a', 'completed', '<a>').finish(),
      'back-off: a pause before a retry': asked().turn('a', 'rate-limit').wait(120).answered('a').finish(),
    },
  },
  'no-progress': {
    bad: {
      'blanks for four hours': held('blanks', 240, { timeout: 240 * 60_000 }),
      'keep-alives for four hours': held('keep-alive', 240),
      'a runner that stays for four hours': lingered(240),
    },
    good: {
      'blanks that a timeout ends': held('blanks', 10, { firstUpdateTimeout: 60_000, timeout: 601_000 }),
      'an hour of keep-alives': held('keep-alive', 60),
      'a runner that is ended in ten minutes': lingered(10),
    },
  },
});
