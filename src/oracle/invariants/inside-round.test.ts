import { story, testClauses } from '../history.fixture.ts';

const late = (promises, target) =>
  story({ roundCap: 600_000, ...promises }, target)
    .tool('top', 't', 'ok', 498)
    .delegate('a');
const cut = (before) => before.turn('a', 'aborted', 100);
const noReserve = { handOverReserve: 0 };
const looping = (promises, target) => story(promises, target).turns('top', 59, 'calls', { endless: true });
const cutAtCap = (before) => before.turn('top', 'aborted', 1, { endless: true }).end('capped');

testClauses('inside-round', {
  'cut-while-waiting': {
    bad: {
      'a late delegation': cut(late()).end('capped'),
      'one whose call is closed by the cap': cut(late()).settle('a', 'error').end('capped'),
      'a cancel that waits for its child': cut(
        late().result('a', 'handed_over').calls('top', 'cancel', 'c', { about: 'a' }),
      ).end('capped'),
      'one in a target that promises no reserve': cut(late(noReserve)).end('capped'),
    },
    good: {
      'a wait that ends in time': late().turn('a', 'aborted', 60).result('a', 'error').finish(),
      'a cap that cuts the top agent itself': late().answered('a').turn('top', 'aborted', 99).end('capped'),
      'no-reserve: a scenario with none': cut(late(noReserve, { scenarioLimits: noReserve })).end('capped'),
    },
  },
  'missed-reserve': {
    bad: { 'a wait far into the reserve': late({ handOverReserve: 90_000 }).answered('a', 80).finish() },
    good: {
      'a result that a tool beside it kept from being seen': late({ handOverReserve: 90_000 })
        .answered('a', 0)
        .calls('top', 'tool', 'w slow', { about: 'a', settleTimeKnown: false })
        .also((_, own) => Object.assign(own.named('w'), { kind: 'wait' }))
        .run('slow', 'ok', 80)
        .result('w', 'completed', '<a>')
        .finish(),
      'a wait that ends at the reserve': late({ handOverReserve: 90_000 })
        .turn('a', 'aborted', 10)
        .result('a', 'error')
        .finish(),
    },
  },
  'no-last-turn': {
    bad: {
      'a loop that the cap cuts': cutAtCap(looping({ roundCap: 60_000 })),
      'a last turn that comes too late for a slow model': [180, 180, 180]
        .reduce(
          (told, seconds) => told.turn('top', 'calls', seconds, { endless: true }),
          story({ roundCap: 600_000, handOverReserve: 200_000 }),
        )
        .turn('top', 'aborted', 60, { wrapUp: true })
        .end('capped'),
      'a loop that a step limit ends': looping({ maxModelCalls: 59 }).end('failed'),
    },
    good: {
      'a last turn with tools off': looping({ maxModelCalls: 59 })
        .turn('top', 'answer', 1, { wrapUp: true })
        .end('answered', '<top>'),
      'a loop that the user stops': looping().stop().end('stopped'),
      'no-reserve: a cap with no time kept': cutAtCap(
        looping({ roundCap: 60_000, ...noReserve }, { scenarioLimits: noReserve }),
      ),
    },
  },
});
