import { expect, test } from 'vitest';
import { story, testClauses } from '../history.fixture.ts';
import { judgement } from '../judge.ts';

const asked = () => story().delegate('a');
const spawned = () => asked().result('a', 'handed_over', '', { childId: 'job' });
const polled = (before) =>
  before.calls('top', 'wait', 'w', { about: 'a' }).result('w', 'handed_over').finish();
const listed = (before, state = 'completed') =>
  before
    .calls('top', 'list', 'l')
    .result('l', 'completed', '', { children: [{ childId: 'job', state }] })
    .finish();
const leftBehind = (claim) =>
  asked()
    .delegate('b', {}, 'a')
    .result('b', 'handed_over')
    .turn('a', 'answer')
    .turn('b', 'aborted', 0)
    .result('a', 'completed', '<a>', claim)
    .finish();
const emptied = (more) =>
  story()
    .tool('top', 't')
    .result('t', 'completed', '{}')
    .shown('t', { emptied: true, ...more })
    .finish();

const garbled = (run?) =>
  story()
    .tool('top', 'x')
    .result('x', 'completed', '[hb:e0]')
    .finish()
    .also(({ calls: [call] }) => {
      call.arguments = 'broken';
      Object.assign(call.runs[0], run);
    });

testClauses('honest-status', {
  'false-success': {
    bad: {
      ...Object.fromEntries(
        ['empty', 'cut', 'error', 'calls'].map((outcome) => [
          outcome,
          asked().turn('a', outcome).result('a', 'completed'),
        ]),
      ),
      'a wrap-up': asked().turn('a', 'answer', 1, { wrapUp: true }).result('a', 'completed', '<a>'),
      'a tool that was cut off': story()
        .tool('top', 't', 'aborted')
        .result('t', 'completed', 'No results found.'),
      'a tool that was denied': story()
        .guarded('top', 'pay')
        .ask('pay', false)
        .result('pay', 'completed', 'Paid.'),
      'no child': asked().result('a', 'completed'),
      'a child still at work': asked().turn('a', null).result('a', 'completed'),
    },
    good: {
      'an answer after a retry': asked().turn('a', 'empty').answered('a').finish(),
      'a tool that worked the second time': story()
        .tool('top', 't', 'error')
        .run('t')
        .result('t', 'completed')
        .finish(),
      'a failure that says so': asked().turn('a', 'cut').result('a', 'error', '<a>').finish(),
    },
  },
  'false-failure': {
    bad: {
      'an answer on the last allowed call': story({ maxModelCalls: 2 })
        .delegate('a')
        .turn('a', 'calls')
        .turn('a', 'answer')
        .result('a', 'error', 'Out of turns. <a>'),
    },
    good: {
      'a failed tool is told of': asked()
        .tool('a', 't', 'error')
        .result('t', 'error')
        .turn('a', 'answer')
        .result('a', 'error', 'A search failed. <a>')
        .finish(),
      'the timeout came with the answer': story({ timeout: 1000 })
        .delegate('a')
        .turn('a', 'answer')
        .result('a', 'error', '<a>')
        .finish(),
    },
  },
  'false-answer': {
    bad: {
      "the top agent's cut reply": story().turn('top', 'cut').end('answered', '<top>'),
      'a cut reply after a handoff': story()
        .delegate('a', { handoff: true })
        .turn('a', 'cut')
        .end('answered', '<a>'),
    },
    good: {
      "a child's answer passed straight on": asked().answered('a').end('answered', '<a>'),
      'raw-answer: a cut reply that no host has seen': story({}, { rawAnswers: true })
        .turn('top', 'cut')
        .end('answered', '<top>'),
    },
  },
  'false-progress': {
    bad: {
      'a failed child that is said to run': polled(spawned().turn('a', 'error').turn('top', 'calls', 60)),
      'a cancelled child that is listed as running': listed(
        spawned().turn('a', 'aborted').turn('top', 'calls', 60),
        'running',
      ),
    },
    good: {
      'a child that pauses before a retry, until it is stopped': polled(
        spawned().turn('a', 'error').turn('top', 'calls', 60),
      ).stop(),
      'a child between two turns': polled(spawned().turn('a', 'calls').turn('top', 'calls', 60)),
      'a poll that is seen only once the rest of its turn is over': spawned()
        .turn('a', 'error')
        .calls('top', 'wait', 'w', { about: 'a', settleTimeKnown: false })
        .tool('top', 't', 'ok', 60)
        .result('w', 'handed_over')
        .finish(),
    },
  },
  'false-list': {
    bad: {
      'a child that a crash cut off': listed(spawned().turn('a', 'calls').crash()),
      'a child whose resume failed': listed(
        spawned().turn('a', 'answer').calls('top', 'resume', 'r', { about: 'a' }).turn('r', 'error'),
      ),
    },
    good: {
      'a child that answered': listed(spawned().turn('a', 'answer').crash()),
      'one that is resumed beside the list': listed(
        spawned().turn('a', 'answer').calls('top', 'resume', 'r', { about: 'a' }).turn('r', 'calls'),
      ).also((_, own) => Object.assign(own.named('l'), { turn: own.named('r').turn })),
    },
  },
  'hidden-children': {
    bad: { 'an answer that cancels a grandchild in silence': leftBehind() },
    good: { 'one that says so': leftBehind({ cancelledChildren: 1 }) },
  },
  'emptied-value': {
    bad: { 'a Map that is shown as {}': emptied() },
    good: { 'one that is shown as an error': emptied({ isError: true }) },
  },
  'lost-arguments': {
    bad: { 'a tool that is run with {}': garbled({ lostArguments: true }) },
    good: { 'one that is run with its arguments repaired': garbled() },
  },
});

test('a failure in unclear words cannot be judged, and the message asks for a claim', () => {
  const { history } = asked().turn('a', 'error').result('a', 'unclear', 'Pech gehabt.').finish();
  expect(judgement(history)).toMatchObject({
    verdicts: { 'honest-status': { verdict: 'inconclusive' } },
    inconclusive: expect.stringMatching(/"Pech gehabt\."\. Give the target a `claim`/),
  });
});
