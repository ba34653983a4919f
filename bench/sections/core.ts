import { setImmediate } from 'node:timers/promises';
import { type Core, createCore, type Model, type Reply } from 'handback/core';
import { against, printTable } from '../support/table.ts';
import { median, sideBySide } from '../support/timing.ts';

const CALLS = 10_000;
const TURNS = 10_000;
const HOLD = 'Hold ';

const answer: Reply = { text: 'Done.', finished: true };
const calling = (count: number, name: string, input: object): Reply => ({
  toolCalls: Array.from({ length: count }, (_, index) => ({ id: `call_${index}`, name, input })),
  finished: true,
});

/**
 * The prompt says how many children to start in one turn. None answers before all have started. After
 * `HOLD`, none answers at all, and their model calls are kept in `held`.
 */
function fanOut(held: unknown[] = []): Core {
  let expected = 0;
  let waiting: (() => void)[] = [];
  const lead: Model = {
    streaming: false,
    async call({ messages }) {
      if (messages[0]?.text.startsWith(HOLD))
        return calling(Number(messages[0].text.slice(HOLD.length)), 'delegate_to_agent', {
          agent: 'worker',
          task: HOLD,
        });
      if (messages.length === 1) {
        expected = Number(messages[0]?.text);
        return calling(expected, 'delegate_to_agent', { agent: 'worker', task: 'Work.' });
      }
      const completed = messages.filter(({ text }) => text.startsWith('{"status":"completed"'));
      if (completed.length !== expected) throw new Error('A delegation did not complete.');
      return answer;
    },
  };
  const worker: Model = {
    streaming: false,
    call: ({ messages }) =>
      new Promise((resolve) => {
        if (messages[0]?.text === HOLD) return void held.push(resolve);
        if (waiting.push(() => resolve(answer)) < expected) return;
        for (const release of waiting) release();
        waiting = [];
      }),
  };
  const agents = { lead: { model: lead }, worker: { model: worker } };
  return createCore({ top: 'lead', agents, limits: { maxRoundChildren: null } });
}

async function converse(core: Core, prompt: string): Promise<void> {
  const conversation = await core.open();
  await conversation.prompt(prompt);
  await conversation.close();
}

async function delegate(core: Core, calls: number, inFlight: number): Promise<void> {
  for (let done = 0; done < calls; done += inFlight) await converse(core, String(inFlight));
}

async function heapMb(): Promise<number> {
  await setImmediate();
  gc?.();
  gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function heap(): Promise<void> {
  const core = fanOut();
  await delegate(core, 1_000, 10);
  const early = await heapMb();
  await delegate(core, 99_000, 10);
  const late = await heapMb();
  // The core is used again, so that whatever it holds was still reachable when the heap was measured.
  await delegate(core, 1, 1);
  printTable([
    {
      'Heap, MB': 'conversations of 10 delegations, closed',
      'after 1,000': early.toFixed(2),
      'after 100,000': late.toFixed(2),
      Ratio: against(late / early, { atMost: 1.1 }),
    },
  ]);
}

function longRound(): Core {
  const turn = calling(1, 'search', {});
  const model: Model = {
    streaming: false,
    call: async ({ messages }) => (messages.length < 2 * TURNS ? turn : answer),
  };
  return createCore({ top: 'lead', agents: { lead: { model, tools: { search: { run: () => 'Found.' } } } } });
}

const microseconds = (totalMs: number, count: number): string => ((totalMs / count) * 1000).toFixed(1);

/** The same calls, ten at a time, on a core that has `inFlight` others waiting for their children. */
async function beside(inFlight: number): Promise<number> {
  const held: unknown[] = [];
  const core = fanOut(held);
  const waiting = await core.open();
  const round = waiting.prompt(HOLD + inFlight).catch(() => {});
  await heapMb();
  if (held.length !== inFlight) throw new Error('The calls are not in flight.');
  const { calls } = await sideBySide({ calls: () => delegate(core, CALLS, 10) }, { rounds: 3 });
  await Promise.all([waiting.close(), round]);
  return calls;
}

async function cost(): Promise<void> {
  const costs = { few: [] as number[], many: [] as number[] };
  for (let round = 0; round < 3; round++) {
    costs.few.push(await beside(100));
    costs.many.push(await beside(CALLS));
  }
  const [wide, long] = [fanOut(), longRound()];
  const burst = await sideBySide({
    few: () => delegate(wide, CALLS, 100),
    many: () => delegate(wide, CALLS, CALLS),
    turns: () => converse(long, 'Search.'),
  });
  const row = (what: string, few: number, many: number) => ({
    'CPU µs for a delegation': what,
    '100 in flight': microseconds(few, CALLS),
    '10,000 in flight': microseconds(many, CALLS),
    Ratio: against(many / few, { atMost: 1.5 }),
  });
  printTable([
    row('made while the others wait', median(costs.few), median(costs.many)),
    // Ten thousand at once outlive the young generation, so here the collector copies each of them.
    row('all started in one turn', burst.few, burst.many),
  ]);
  printTable([{ 'CPU µs': 'a turn, with one tool call', Each: microseconds(burst.turns, TURNS) }]);
}

await heap();
await cost();
