import { story, testClauses } from '../history.fixture.ts';

const asked = (promises) => story(promises).delegate('a');
const failed = (before) => before.result('a', 'error').finish();
const refusesSecond = (promises) =>
  story(promises).delegate('a b').result('b', 'error', 'Busy.').answered('a').finish();
const late = () => story({ roundCap: 600_000 }).tool('top', 't', 'ok', 500);
const spawned = () => asked().result('a', 'handed_over', '', { childId: 'job' });
const killedLater = (meanwhile) =>
  spawned()
    .turn('a', null)
    .finish()
    .wait(60)
    .prompt()
    .also(({ modelCalls }, own) => {
      meanwhile(own);
      Object.assign(modelCalls[1], { outcome: 'aborted', aborted: own.now(), ended: own.now() });
    })
    .finish();
const unrun = (before, more) => before.calls('a', 'tool', 't', more).result('t', 'error', 'No such tool.');
const limited = () => asked().turn('a', 'rate-limit', 1, { fault: 'rate-limit' });
const guarded = (limits) => story(limits).delegate('a').guarded('a', 'pay');
const givenUp = (before) => before.result('pay', 'error').answered('a').finish();
const refused = (taskFits) =>
  asked()
    .also((history) => Object.assign(history, { contextWindow: 50 }))
    .turn('a', 'calls')
    .turn('a', 'too-long', 0, { taskFits });
const timedOut = (before) => failed(before.close('a', 'timed_out'));
const queued = (seconds) =>
  story({ timeout: 60_000, maxConcurrentModelCalls: 1 })
    .delegate('b a')
    .turn('a', 'calls', 0)
    .answered('b', 50)
    .turn('a', 'aborted', seconds);

testClauses('no-false-kill', {
  'refused-delegation': {
    bad: {
      'a second call while the first runs': refusesSecond(),
      'a job that is polled and never starts': spawned()
        .turn('top', 'calls', 60)
        .calls('top', 'wait', 'w', { about: 'a' })
        .result('w', 'handed_over')
        .finish(),
    },
    good: {
      'store-down: a child that cannot be recorded': failed(asked().lostWrite('top')),
      'a promised limit on children': refusesSecond({ maxRoundChildren: 1 }),
      'a promised limit on depth': asked({ maxDepth: 1 })
        .delegate('b', {}, 'a')
        .result('b', 'error')
        .answered('a')
        .finish(),
      'an agent that does not exist': failed(story().delegate('a', { subject: 'nobody' })),
      'a stop while it was queued': asked().wait(5).stop().result('a', 'error').end('stopped'),
      'out-of-time: too late in the round': failed(late().delegate('a')),
    },
  },
  'refused-tool': {
    bad: {
      "a child's first tool": unrun(asked()).answered('a').finish(),
      'one that another child has run': unrun(asked().delegate('b').tool('b', 's', 'ok').answered('b'))
        .answered('a')
        .finish(),
    },
    good: {
      'tool-limit: a limit on its calls of tools': unrun(asked().tool('a', 's', 'ok'))
        .answered('a')
        .finish(),
      'a tool that does not exist': unrun(asked(), { missing: true }).answered('a').finish(),
      'broken arguments': unrun(asked(), { arguments: 'broken' }).answered('a').finish(),
      'a promised limit on turns': unrun(asked({ maxModelCalls: 2 }))
        .answered('a')
        .finish(),
    },
  },
  'lost-round': {
    bad: {
      "a child's error": asked().turn('a', 'error').end('failed'),
      "a tool's error": story().tool('top', 't', 'error').end('failed'),
      'a round that fails before its first request': story().finish().prompt().end('failed'),
      'a cap that was not declared': story().turn('top', 'aborted', 60).end('failed'),
    },
    good: {
      "the top agent's own error": story().turn('top', 'error').end('failed'),
      'a cap that was declared': story({ roundCap: 60_000 }).turn('top', 'aborted', 60).end('capped'),
      'a promised limit on turns': story({ maxModelCalls: 2 }).turns('top', 2, 'calls').end('failed'),
      'polling: turns that the script does not have': spawned()
        .turn('a', 'calls')
        .turns('top', 4, 'calls', { poll: true })
        .end('failed'),
      'handed-off: the failure of the agent that took over': story()
        .delegate('a', { handoff: true })
        .turn('a', 'error')
        .end('failed'),
    },
  },
  'killed-child': {
    bad: {
      'a timeout that was not declared': failed(asked().turn('a', 'aborted', 60)),
      'a limit on turns below the promise': failed(asked({ maxModelCalls: 5 }).turns('a', 3, 'calls')),
      'an early wrap-up': failed(asked({ maxModelCalls: 5 }).turn('a', 'answer', 1, { wrapUp: true })),
      'a later round ends a child that an earlier one left at work': killedLater((own) =>
        own.turn('top', 'error', 10),
      ),
      'a failed tool, on a strict target': failed(asked().tool('a', 't', 'error')).strictly(),
      'a child that is stuck with nobody waiting, on a strict target': spawned()
        .finish()
        .calls('a', 'tool', 't')
        .strictly(),
      "a sibling's failure": failed(
        story().delegate('a b').turn('b', 'error').turn('a', 'aborted', 0).result('b', 'error'),
      ),
    },
    good: {
      'a promised timeout': failed(asked({ timeout: 60_000 }).turn('a', 'aborted', 60)),
      'ended-in-background: by a new prompt': killedLater(() => {}),
      'a promised limit on turns': failed(asked({ maxModelCalls: 3 }).turns('a', 3, 'calls')),
      'out-of-time: at the end of the round': failed(late().delegate('a').turn('a', 'aborted', 60)),
      'endless-work: a model that hangs': failed(asked().turn('a', 'aborted', 60, { endless: true })),
      'silent-server: five minutes with no word': failed(asked().turn('a', 'aborted', 300)),
      'failed-tool: a child that gives up': failed(asked().tool('a', 't', 'error')),
    },
  },
  'missed-retry': {
    bad: {
      'a rate limit, on a strict target': failed(limited()).strictly(),
      'a second try with no pause': failed(
        limited().turn('a', 'rate-limit', 1, { fault: 'rate-limit' }),
      ).strictly(),
    },
    good: {
      'a second try that fails too': failed(
        limited().wait(2).turn('a', 'rate-limit', 1, { fault: 'rate-limit' }),
      ).strictly(),
      'a stop during the pause': limited().stop().end('stopped').strictly(),
      'no-retry: a child that fails at once': failed(limited()),
    },
  },
  'unseen-request': {
    bad: {
      'a child that pauses is taken to have ended': guarded().result('a', 'completed').finish(),
      'a refusal with nobody asked': givenUp(guarded()),
    },
    good: { 'a no': givenUp(guarded().ask('pay', false)) },
  },
  'ignored-approval': {
    bad: {
      'a yes that runs nothing': givenUp(guarded().ask('pay', true)),
      'a slow person who is not waited for': givenUp(guarded().ask('pay', 'aborted', 60)),
    },
    good: {
      'a promised bound': givenUp(guarded({ approvalTimeout: 60_000 }).ask('pay', 'aborted', 60)),
      'a person who never answers': givenUp(guarded().ask('pay', 'aborted', 60, { endless: true })),
    },
  },
  'killed-tool': {
    bad: { 'a timeout that was not declared': asked().tool('a', 't', 'aborted', 60).answered('a').finish() },
    good: {
      'a promised toolTimeout': asked({ toolTimeout: 60_000 })
        .tool('a', 't', 'aborted', 60)
        .answered('a')
        .finish(),
      'endless-work: a tool that hangs': asked()
        .tool('a', 't', 'aborted', 60, { endless: true })
        .answered('a')
        .finish(),
    },
  },
  'context-full': {
    bad: { 'a child that fails at the refusal': failed(refused(true)) },
    good: {
      'one that goes on': refused(true).answered('a').finish(),
      'a task that could never fit': failed(refused(false)),
    },
  },
  'killed-by-delay': {
    bad: {
      'a timeout that counts the queue': timedOut(queued(10)),
      'one that counts a freeze': timedOut(
        asked({ timeout: 60_000 }).turn('a', 'calls').interlude('freezes', 100),
      ),
    },
    good: { 'a timeout that leaves the queue out': timedOut(queued(60)) },
  },
});
