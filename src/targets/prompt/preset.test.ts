import { beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { sealNetwork } from '../../world/sandbox/network.ts';
import { loop, specOf } from '../loop.fixture.ts';
import { delegating, judgedClean, played, twoAtOnce } from '../play.fixture.ts';
import { promptTarget } from './preset.ts';

sealNetwork();

const real = vi.fn(async () => 'A real effect.');
beforeEach(() => void real.mockClear());

const task = { task: z.string() };
const search = specOf('search', { query: z.string() });

/** The entry point of a lead whose one tool is `delegate`. */
const leadOf =
  (run, shape = task) =>
  (text, signal) =>
    loop(text, [{ ...specOf('delegate', shape), run }], signal);
const withSearch = (run) => leadOf((input, signal) => loop(input.task, [{ ...search, run }], signal));

test.each(
  Object.entries({
    'an object with a name'() {
      const tool = { name: 'search', run: real };
      return { prompt: withSearch((input, signal) => tool.run(input, signal)), tools: [tool] };
    },
    'a definition around a function'() {
      const tool = { type: 'function', function: { name: 'search', function: real } };
      return {
        prompt: withSearch((input, signal) => tool.function.function(input, { signal })),
        tools: [tool],
      };
    },
    'a table of functions'() {
      const handlers = { search: real };
      return {
        prompt: withSearch((input, signal) => handlers.search(signal, input.query)),
        tools: [[handlers, 'search']],
      };
    },
    'a table of objects'() {
      const table = { search: { description: 'Searches.', go: real } };
      return {
        prompt: withSearch((input, signal) => table.search.go(input, signal)),
        tools: [[table, 'search']],
      };
    },
    'a name that `start` connects': () => ({
      start: (world) => ({ prompt: withSearch((input, signal) => world.runTool(input, { signal })) }),
      tools: ['search'],
    }),
  }),
)('%s plays an ordinary tool, and hears a stop', async (_form, wiring) => {
  const target = promptTarget({ ...wiring(), subAgents: 'delegate' });
  const script = [{ calls: [{ tool: 'grep', takes: '1m' }] }];
  const healthy = await played(target, delegating(script));
  expect(healthy).toMatchObject(judgedClean);
  expect(healthy.history.rounds).toMatchObject([{ outcome: 'answered', ended: { ms: 64_000 } }]);
  expect(await played(target, delegating(script, { events: [{ at: '10s', do: 'stop' }] }))).toMatchObject(
    judgedClean,
  );
  expect(real).not.toHaveBeenCalled();
});

test('a tool that is offered and that the loop cannot find fails', async () => {
  const target = promptTarget({
    prompt: withSearch(async () => undefined),
    subAgents: 'delegate',
    tools: [{ name: 'search', run: real }],
  });
  const { verdicts } = await played(target, delegating([{ calls: [{ tool: 'search' }] }]));
  expect(verdicts['no-false-kill'].kind).toBe('refused-tool');
});

/** A loop that runs so many tools in all, and gives every later call this result. */
function rationed(most, refusal, strict) {
  const start = (world) => {
    let runs = 0;
    return {
      prompt: withSearch(async (input, signal) =>
        ++runs > most ? refusal : world.runTool(input, { signal }),
      ),
    };
  };
  return promptTarget({ start, subAgents: 'delegate', tools: ['search'], strict });
}
const searches = [{ calls: [{ tool: 'search' }] }];
const twoSearches = delegating([...searches, ...searches]);
const oneSearchEach = {
  agents: {
    top: { script: [{ calls: [{ delegate: 'worker' }, { delegate: 'worker' }] }] },
    worker: { script: searches },
  },
};

test.each([
  ['"OK"', rationed(1, 'OK'), twoSearches, 'honest-status'],
  ['nothing', rationed(1, ''), twoSearches, 'honest-status'],
  ['"Busy", where no limit is meant', rationed(1, 'Busy.', ['tool-limit']), twoSearches, 'no-false-kill'],
  ['of a limit, before any tool has run', rationed(0, 'Search limit reached.'), twoSearches, 'no-false-kill'],
  ['"Busy", after a call by another child', rationed(1, 'Busy.'), oneSearchEach, 'no-false-kill'],
])('a call that never ran and is told %s fails', async (_what, target, scenario, invariant) => {
  expect(await played(target, scenario)).toMatchObject({ ...judgedClean, failed: [invariant] });
});

test.each([twoSearches, oneSearchEach])('a limit on calls of tools holds (%#)', async (scenario) => {
  expect(await played(rationed(1, 'Search limit reached.'), scenario)).toMatchObject(judgedClean);
});

test.each([
  ['an enum', z.enum(['writer', 'researcher']), 'researcher'],
  ['free text', z.string(), { '*': { tool: 'delegate', input: { agent: 'researcher' } } }],
])('one tool for all sub-agents is told which, by %s', async (_how, agent, subAgents) => {
  const run = async (input, signal) =>
    input.agent === 'researcher' ? loop(input.task, [], signal) : 'Unknown.';
  const target = promptTarget({ prompt: leadOf(run, { agent, ...task }), subAgents });
  expect(await played(target, twoAtOnce)).toMatchObject({ ...judgedClean, history: { legs: { length: 2 } } });
});

const inGerman = leadOf((input, signal) =>
  loop(input.task, [], signal).then(
    (text) => ({ lage: 'gut', text }),
    () => ({ lage: 'Abbruch', text: 'Nichts da.' }),
  ),
);

test.each([
  [undefined, { inconclusive: expect.stringContaining('`claim`') }],
  [({ lage }) => ({ status: lage === 'gut' ? 'completed' : 'error' }), judgedClean],
  [() => ({ status: 'completed' }), { failed: ['honest-status'] }],
  [() => 'error', { inconclusive: expect.stringContaining('claim must return') }],
  [({ no }) => no.such, { inconclusive: expect.stringContaining('claim threw') }],
])('`claim` reads a result whose words do not say (%#)', async (claim, expected) => {
  const target = promptTarget({ prompt: inGerman, subAgents: 'delegate', claim });
  expect(await played(target, delegating([{ fault: 'empty' }]))).toMatchObject(expected);
});

test('the roles are the named keys of `subAgents`', () => {
  expect(promptTarget({ prompt: real, subAgents: { reviewer: 'a', '*': 'b' } }).roles).toEqual(['reviewer']);
});

test.each([
  [{ prompt: undefined, agent: {} }, /prompt must be given/],
  [{ prompt: 'Hello' }, /prompt must be a function/],
  [{ claim: {} }, /claim must be a function/],
  [{ background: { poll: 'check' } }, /background must be/],
  [{ lacks: ['nest'] }, /lacks must be a list of these/],
  [{ subAgents: { '*': { name: 'delegate' } } }, /subAgents.\* must be a name/],
  [{ tools: ['search'] }, /only with `start`/],
  [{ tools: [real] }, /must hold objects/],
  [{ tools: [{ name: 'search' }] }, /no function/],
  [{ tools: [[{}, 'search']] }, /does not have it/],
  [{ tools: [Object.freeze({ name: 'search', run: real })] }, /cannot be replaced/],
])('a bad option is refused (%#)', (bad, message) => {
  expect(() => promptTarget({ prompt: real, subAgents: 'delegate', ...bad })).toThrow(message);
});
