import { describe, expect, test } from 'vitest';
import { imported } from './imported.fixture.ts';
import { agent, chat, failed, other, tool } from './spans.fixture.ts';

const top = agent('top');
const worker = agent('worker');
const ask = tool('ask_worker');
const search = tool('search');
const answers = (startMs, endMs) => worker(startMs, endMs, chat(startMs, endMs));
const delegation = (id = 'worker') => ({ delegate: id, as: id });

test('takes turns, concurrent calls and children, through unknown spans, and no text', () => {
  const { scripts, text, scenario } = imported(
    other(
      -500,
      9_000,
      top(
        0,
        7_000,
        other(0, 900, chat(2, 900)),
        search(1_000, 3_000),
        ask(1_000, 6_000, other(1_000, 6_000, answers(1_001, 6_000))),
        chat(6_100, 6_990),
      ),
    ),
  );
  expect(scripts).toEqual({
    top: [{ takes: 1_000, calls: [{ tool: 'search', takes: 2_000 }, delegation()] }, { takes: 1_000 }],
    worker: [{ takes: 5_000 }],
  });
  expect(scenario.limits).toBeUndefined();
  expect(text).not.toContain('SECRET');
});

test('gives runs of one agent that differ their own ids, and like ones the same', () => {
  const calls = [2_000, 3_000, 2_000].map((endMs) => ask(1_000, endMs, answers(1_000, endMs)));
  const { scenario } = imported(worker(0, 4_000, chat(0, 1_000), ...calls, chat(3_000, 4_000)));
  expect(scenario.agents.map(({ id, name }) => [id, name])).toEqual([
    ['worker', undefined],
    ['worker-2', 'worker'],
    ['worker-3', 'worker'],
  ]);
  expect(scenario.agents[0].script[0].calls.map((call) => call.delegate)).toEqual([
    'worker-2',
    'worker-2',
    'worker-3',
  ]);
});

test('pairs children that sit beside their parent with their calls', () => {
  const task = tool('task');
  const parent = top(
    0,
    9_000,
    chat(0, 1_000),
    task(1_000, 4_000),
    task(1_000, 8_000),
    search(1_000, 8_500),
    chat(8_500, 9_000),
  );
  const { scripts, text } = imported(
    other(0, 9_000, agent('slow')(1_002, 8_003), parent, agent('quick')(1_005, 3_999)),
  );
  expect(scripts.top[0].calls).toEqual([
    delegation('quick'),
    delegation('slow'),
    { tool: 'search', takes: 7_500 },
  ]);
  expect(text).toContain('found by name and time');
});

test('a slow launch is a start, and a later root is a round', () => {
  const first = top(0, 9_000, chat(0, 1_000), ask(1_000, 8_000, answers(3_000, 8_000)), chat(8_000, 9_000));
  const { scripts, scenario } = imported(other(0, 61_000, first, top(60_000, 61_000, chat(60_000, 61_000))));
  expect(scripts.top[0].calls[0].start).toEqual({ takes: 2_000 });
  expect(scripts.top.slice(1)).toEqual([{ takes: 1_000 }, { takes: 1_000 }]);
  expect(scenario.events).toEqual([{ at: 60_000, do: 'prompt' }]);
});

test('keeps failures, and counts a retried model call in the turn that got past it', () => {
  const child = failed(worker(3_000, 4_000, failed(chat(3_000, 4_000), '429')));
  const { scripts, text } = imported(
    top(
      0,
      5_000,
      failed(chat(0, 1_000)),
      chat(2_000, 3_000),
      failed(search(3_000, 3_500)),
      failed(ask(3_000, 4_000, child)),
      chat(4_000, 5_000),
    ),
  );
  expect(scripts.top[0]).toEqual({
    takes: 3_000,
    calls: [{ tool: 'search', takes: 500, fault: 'error' }, delegation()],
  });
  expect(scripts.worker).toEqual([{ takes: 1_000, fault: 'rate-limit' }]);
  expect(text).toContain('tried again');
  expect(text).not.toContain('SECRET');
});

describe('a span that never ended', () => {
  const stuck = worker(1_000, null, chat(1_000, 2_000), search(2_000, 3_000), chat(3_000, null));
  const hangs = [{ takes: 1_000, calls: [{ tool: 'search', takes: 1_000 }] }, { fault: 'hang' }];

  test('is a hang, under the agent that waited for it', () => {
    const { scripts, text } = imported(
      top(0, null, chat(0, 1_000), search(1_000, 9_000), ask(1_000, null, stuck)),
    );
    expect(scripts).toEqual({
      agent: [{ takes: 1_000, calls: [{ tool: 'search', takes: 8_000 }, delegation('agent-2')] }],
      'agent-2': hangs,
    });
    expect(text).toContain('never ended');
  });

  test('whose caller gave up sets a timeout', () => {
    const { scripts, scenario } = imported(
      top(0, 62_000, chat(0, 1_000), failed(ask(1_000, 61_000, stuck)), chat(61_000, 62_000)),
    );
    expect(scripts.ask_worker).toEqual(hangs);
    expect(scenario.limits).toEqual({ timeout: 60_000 });
  });
});

test('a child that outlives its call sets maxWait', () => {
  const { scenario } = imported(
    top(0, 4_000, chat(0, 1_000), ask(1_000, 3_000, answers(1_000, 50_000)), chat(3_000, 4_000)),
  );
  expect(scenario.limits).toEqual({ maxWait: 2_000 });
});

describe('a runaway of 8,036 calls', () => {
  function runaway(toolOf, slowTurn?) {
    const inside = [];
    let atMs = 1_000;
    for (let turn = 0; turn < 8_035; turn++) {
      const askedMs = atMs + (turn === slowTurn ? 731_000 : 4_000 + ((turn * 7_919) % 6_000));
      const doneMs = askedMs + ((turn * 104_729) % 1_700);
      inside.push(chat(atMs, askedMs), tool(toolOf(turn))(askedMs, doneMs));
      atMs = doneMs + (turn % 3);
    }
    const child = { ...worker(1_000, atMs + 500), inside: [...inside, chat(atMs, atMs + 500)] };
    const result = imported(
      top(0, atMs + 900, chat(0, 1_000), ask(1_000, atMs + 500, child), chat(atMs + 500, atMs + 900)),
    );
    const total = (of) => result.scripts.worker.reduce((sum, turn) => sum + (turn.repeat ?? 1) * of(turn), 0);
    expect(total(() => 1)).toBe(8_036);
    expect(total(({ takes, calls }) => takes + (calls?.[0].takes ?? 0))).toBe(atMs - 500);
    expect(result.text.split('\n').length).toBeLessThan(40);
    return result;
  }

  test('fits on a screen with its total time, under limits that let it run', () => {
    const { scenario, text } = runaway(() => 'search');
    expect(scenario.limits).toEqual({
      timeout: 18 * 3_600_000,
      roundCap: 18 * 3_600_000,
      maxModelCalls: 8_036,
      maxTreeModelCalls: 8_036,
    });
    expect(text).toContain('maxModelCalls (300)');
  });

  test.each([3, 40])('fits with %i tools by turns', (count) => {
    expect(runaway((turn) => `tool${turn % count}`).text).toContain('mixed turns');
  });

  test('keeps a turn that took far longer than the rest', () => {
    expect(runaway(() => 'search', 4_000).text).toContain('takes: 12m 11');
  });
});

test('names stay text', () => {
  const name = 'a: b\n# \u001b[2J';
  const { scenario, text } = imported(
    agent(name)(0, 2_000, chat(0, 1_000), tool('delegate_to_agent')(1_000, 1_000), chat(1_000, 2_000)),
  );
  expect(scenario.agents[0].id).toBe(name);
  expect(scenario.agents[0].script[0].calls).toEqual([{ tool: 'traced_delegate_to_agent' }]);
  expect(text).not.toContain('\u001b');
});
