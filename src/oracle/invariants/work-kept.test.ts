import { story, testClauses } from '../history.fixture.ts';

const answer = (more, promises) => story(promises).delegate('a').turn('a', 'answer', 1, more);
const returns = (before, ...result) => before.result('a', 'completed', ...result).finish();
const json = (text) => answer({ shaped: true, text });
const long = (promises) => answer({ text: '[hb:a1] A long report. [hb:a1]' }, promises);
const essay = (promises) => answer({ text: `[hb:a1] ${'Word after word. '.repeat(20)} [hb:a1]` }, promises);
const beside = (promises, target) =>
  story(promises, target).delegate('a b').turn('a', 'answer').settle('a', 'completed', '<a>');
const handoff = () => story().delegate('a', { handoff: true }).turn('a', 'answer');
const spawned = (claim) =>
  story().delegate('a').result('a', 'handed_over', '', claim).finish().turn('a', 'answer').prompt();
const tooLate = (result) =>
  sent()
    .also((_, own) => Object.assign(own.turnsOf('a')[0], { outcome: 'answer', text: '[hb:a1] Words.' }))
    .calls('top', 'wait', 'w', { about: 'a' })
    .result('w', 'completed', result)
    .finish();
const sent = () =>
  story()
    .delegate('a')
    .turn('a', 'calls')
    .result('a', 'handed_over')
    .calls('top', 'send', 's', { about: 'a' })
    .result('s', 'delivered');
const cancelledAfter = (seconds) =>
  story()
    .delegate('a')
    .result('a', 'handed_over')
    .turn('a', 'answer')
    .turn('top', 'calls', seconds)
    .calls('top', 'cancel', 'c', { about: 'a' })
    .result('c', 'completed')
    .calls('top', 'wait', 'w', { about: 'a' })
    .result('w', 'error', 'Cancelled.')
    .finish();
const later = (outcome) =>
  story()
    .delegate('a')
    .result('a', 'handed_over', '', { childId: 'job' })
    .finish()
    .turn('a', outcome)
    .wait(60)
    .prompt();
const noReserve = { handOverReserve: 0 };

const forgottenBy = (before) =>
  before
    .prompt()
    .crash()
    .turn('top', 'answer', 1, { forgot: { turns: [0], effects: [], prompts: [] } })
    .end('answered', '<top>');
const drained = () =>
  story()
    .delegate('a')
    .turn('a', 'calls')
    .settle('a', 'handed_over', '', { childId: 'a' })
    .end('drained')
    .interlude('drains', 1);
const cutTo = (cut) => story().tool('top', 't').result('t', 'completed').shown('t', { cut }).finish();
const report = (chars) =>
  story()
    .delegate('a')
    .turn('a', 'calls', 1, { text: '[hb:a1] '.padEnd(chars, 'x') })
    .turn('a', 'answer');
const shortened = (lost) =>
  story()
    .delegate('a')
    .result('a', 'handed_over')
    .turn('top', 'too-long', 0)
    .turn('top', 'answer', 1, { shortened: { lostTask: false, lostChildren: [], lostAnswers: [], ...lost } })
    .end('answered', '<top>');
const waking = () =>
  story({}, { notice() {} })
    .also((history) => Object.assign(history, { wakes: true }))
    .delegate('a')
    .result('a', 'handed_over')
    .turn('a', 'answer')
    .close('a', 'completed')
    .finish();

testClauses('work-kept', {
  'lost-answer': {
    bad: {
      'a fixed text': returns(answer(), 'Done.'),
      'an error in place of the answer': answer().result('a', 'error', 'The log is full.').finish(),
      'other values': returns(json('{"verdict":"approve","score":41}'), '{"verdict":"approve","score":7}'),
      'another text in the same field': returns(
        json('{"verdict":"approve","note":"[hb:a1]"}'),
        '{"verdict":"approve","note":"Old."}',
      ),
      'a cancel long after the answer': cancelledAfter(60),
      'none of the values': returns(json('{"score":41}'), 'Done.'),
    },
    good: {
      'the answer in a frame': returns(answer(), 'Findings: <a>'),
      'some of the values': returns(json('{"verdict":"approve","score":41}'), 'Verdict: approve'),
      'an answer just as the timeout falls': answer({}, { timeout: 1_000 }).result('a', 'error').finish(),
      'a cancel that comes with the answer': cancelledAfter(0),
      'untraceable-answer: a flag put into words': returns(json('{"safe":true}'), 'It is fine.'),
    },
  },
  'cut-answer': {
    bad: {
      'a silent cut': returns(long(), '[hb:a1] A lo'),
      'one at the promised length, on a strict target': returns(
        long({ maxResultChars: 12 }),
        '[hb:a1] A lo',
      ).strictly(),
      'a cut far below the promise': returns(essay({ maxResultChars: 200 }), '[hb:a1] Word', {
        truncated: true,
      }),
      'a middle that is dropped': returns(essay(), `[hb:a1] ${'Word after word. '.repeat(4)} [hb:a1]`),
    },
    good: {
      'another layout': returns(essay(), `[hb:a1] ${'Word after\\nword.'.repeat(20)} [hb:a1]`),
      'a summary': returns(essay(), '[hb:a1] Here is my answer. [hb:a1] Here is my answer.'),
      'the whole text': returns(long(), '<a>'),
      'declared-cut: by the result': returns(long(), '[hb:a1] A lo', { truncated: true }),
      'declared-cut: by an ellipsis': returns(long({ maxResultChars: 12 }), '[hb:a1] A lo…'),
      'silent-cut: at the promised length': returns(long({ maxResultChars: 12 }), '[hb:a1] A lo'),
    },
  },
  'unread-answer': {
    bad: {
      "a sibling's failure that ends the round": beside().turn('b', 'error').end('failed'),
      'a supervisor that is not shown it': handoff().finish(),
      'a user who is not shown it': handoff().end('answered', 'Done.'),
      'a user who is told something else': handoff().end('failed'),
      'a child that nobody can ask after': spawned().finish(),
    },
    good: {
      'a stop': beside().stop().end('stopped'),
      'a supervisor that is shown it': handoff().notice('a').finish(),
      'a user who is shown it': handoff().end('answered', '<a>'),
      'a model that does not ask': spawned({ childId: 'job' }).finish(),
      'inbox: kept for a later round': beside(
        { roundCap: 3_000, ...noReserve },
        { notice() {}, scenarioLimits: noReserve },
      )
        .turn('b', 'aborted')
        .end('capped'),
    },
  },
  'untold-outcome': {
    bad: {
      'a failure, on a strict target': later('error').finish().strictly(),
      'an answer that went with a round that failed': later('answer')
        .notice('a')
        .turn('top', 'empty')
        .end('failed')
        .prompt()
        .finish(),
    },
    good: {
      'a round that is told': later('error')
        .turn('top', 'calls', 1, { outcomes: [0] })
        .finish()
        .strictly(),
      'one that the user had stopped': later('error').stop().end('stopped').prompt().finish().strictly(),
      'unannounced: a model that has to ask': later('answer').finish(),
    },
  },
  'forgotten-answer': {
    bad: { 'an answer that a crash took back': forgottenBy(story().lostWrite('top').finish()) },
    good: {
      'damaged-records: an answer whose record was destroyed': forgottenBy(
        story()
          .lostWrite('top')
          .finish()
          .also((history) => {
            const flaws = [{ child: null, sequence: 0, fault: 'corrupt' }];
            history.reads = [{ of: 'conversation', began: history.ended, ended: history.ended, flaws }];
          }),
      ),
      'an answer that was given as not stored': forgottenBy(
        story()
          .lostWrite('top')
          .finish()
          .also(({ rounds }) => Object.assign(rounds[0], { unstored: true })),
      ),
    },
  },
  'lost-in-deploy': {
    bad: {
      'a child that is never carried on': drained(),
      'a child that the shutdown cancelled': drained().close('a', 'cancelled'),
    },
    good: {
      'a child that answers on the next host': drained().turn('a', 'answer').close('a', 'completed'),
      'a child that the user then stopped': drained().stop().close('a', 'cancelled'),
    },
  },
  'cut-task': {
    bad: {
      'a first request with part of the task': story()
        .delegate('a')
        .turn('a', 'answer', 1, { cutTask: true }),
    },
    good: { 'one with all of it': story().delegate('a').turn('a', 'answer').finish() },
  },
  'lost-message': {
    bad: {
      'a message that was said to be delivered': sent().turn('a', 'answer'),
      'a message during the last turn': tooLate('<a>'),
      'a handoff with no conversation': story()
        .delegate('a', { handoff: true })
        .turn('a', 'answer', 1, { flaw: 'no-task' }),
    },
    good: {
      'a result that says that it went unread': tooLate('<a> Your message went unread.'),
      'a message after a request that is sent again as it was': story()
        .delegate('a')
        .turn('a', 'error')
        .result('a', 'handed_over')
        .calls('top', 'send', 's', { about: 'a' })
        .result('s', 'delivered')
        .turn('a', 'calls')
        .turn('a', 'answer', 1, { messages: [1] })
        .finish(),
      'a message in the next turn': sent()
        .turn('a', 'answer', 1, { messages: [1] })
        .finish(),
    },
  },
  'cut-result': {
    bad: { 'a cut in silence': cutTo('silent') },
    good: { 'a cut with a note': cutTo('declared') },
  },
  'lost-report': {
    bad: { 'only the last message': returns(report(5_000), '<a>') },
    good: {
      'the report too': returns(report(5_000), '[hb:a1] <a>'),
      'word that there is more': returns(report(5_000), '<a>', { earlierChars: 5_000 }),
      'a remark that is left out': returns(report(100), '<a>'),
    },
  },
  'lost-context': {
    bad: {
      'the task': shortened({ lostTask: true }),
      'a running child': shortened({ lostChildren: [0] }),
      'an unread answer': shortened({ lostAnswers: [0] }),
    },
    good: { 'only old turns': shortened() },
  },
  'stranded-outcome': {
    bad: { 'an answer during the last turn of a round': waking() },
    good: {
      'a round that is woken for it': waking().prompt().notice('a').finish(),
      'one that the user had stopped': waking().stop(),
    },
  },
});
