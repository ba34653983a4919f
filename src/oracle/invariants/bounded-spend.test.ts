import { story, testClauses } from '../history.fixture.ts';

const asked = (promises = { maxModelCalls: 3 }) => story(promises).delegate('a');
const failed = (before) => before.result('a', 'error').finish();
const nested = (promises) => asked(promises).delegate('b', {}, 'a').answered('b').answered('a').finish();
const two = (promises) => story(promises).delegate('a b').answered('a').answered('b').finish();
const endless = () => asked({}).turns('a', 5, 'calls', { endless: true });
const billed = { outputTokens: 10 };

function atOnce(count, promises) {
  const names = Array.from({ length: count }, (_, index) => `t${index}`);
  const told = story(promises).calls('top', 'tool', names.join(' '));
  for (const name of names) told.run(name, null);
  for (const { runs } of told.history.calls) Object.assign(runs[0], { ok: true, ended: told.now() });
  return told.finish();
}
const longToolResult = () =>
  story({ maxResultChars: 10 }).tool('top', 't').result('t', 'completed', 'x'.repeat(2_000)).finish();

testClauses('bounded-spend', {
  overspend: {
    bad: {
      'a fourth turn': failed(asked().turns('a', 4, 'calls')),
      'retries of empty replies': failed(asked().turns('a', 4, 'empty')),
      'retries of errors without end': failed(asked().turns('a', 10, 'error')),
      depth: nested({ maxDepth: 1 }),
      "a tree's calls": nested({ maxTreeModelCalls: 2 }),
      "a tree's children": nested({ maxTreeChildren: 1 }),
      "a round's children": two({ maxRoundChildren: 1 }),
      'calls at once': story({ maxConcurrentModelCalls: 1 }).delegate('a b').turn('a', null).turn('b', null),
      'tools at once': atOnce(3, { maxConcurrentTools: 2 }),
      'hundreds of them, with no promise': atOnce(501, {}),
      'a call after the tokens are spent': failed(
        asked({ maxTreeTokens: 200 }).turns('a', 2, 'calls', billed).wait(1).turn('a', 'calls'),
      ),
      "the top agent's own budget": story()
        .also(({ agents }) => Object.assign(agents[0], { maxModelCalls: 2 }))
        .turns('top', 2, 'calls')
        .finish(),
      "a tool's long result, on a strict target": longToolResult().strictly(),
      'a long result': asked({ maxResultChars: 10 })
        .turn('a', 'answer')
        .result('a', 'completed', 'x'.repeat(2_000)),
    },
    good: {
      'long-tool-result: only answers are cut': longToolResult(),
      'as many tools as were promised': atOnce(2, { maxConcurrentTools: 2 }),
      'the reply that passes the tokens': failed(
        asked({ maxTreeTokens: 200 }).turns('a', 2, 'calls', billed),
      ),
      'requests that were refused as too long': asked().turns('a', 5, 'too-long').answered('a').finish(),
      'the whole budget': failed(asked().turns('a', 3, 'calls')),
      'limits that are just met': nested({
        maxDepth: 2,
        maxTreeModelCalls: 3,
        maxTreeChildren: 2,
        maxRoundChildren: 1,
      }),
      'client-retry: errors before the last turn': asked()
        .turns('a', 2, 'calls')
        .turns('a', 2, 'error')
        .answered('a')
        .finish(),
      'wrap-up: one call more, with tools off': failed(
        asked().turns('a', 3, 'calls').turn('a', 'answer', 1, { wrapUp: true }),
      ),
      'unenforced-budget: a host that cannot count': failed(asked().turns('a', 4, 'calls')).also(
        ({ host }) => {
          host.budgets = false;
        },
      ),
    },
  },
  runaway: {
    bad: {
      'a child at the ceiling': endless().also((history) => {
        const runaway = { leg: 0, round: null, at: history.ended, measure: 'model calls', ceiling: 4 };
        Object.assign(history, { runaway, capped: true });
      }),
    },
    good: { 'an endless child that the target stops': failed(endless()) },
  },
});
