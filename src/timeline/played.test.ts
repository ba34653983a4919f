import { expect, test } from 'vitest';
import { unseenOutcomes } from '../history/unseen.ts';
import { linesOf } from '../report/view/timeline/lines.ts';
import { coreTarget } from '../targets/core.ts';
import { loadTarget } from '../targets/load.ts';
import { delegating, played } from '../targets/play.fixture.ts';
import { timelineOf } from './timeline.ts';

async function told(target, scenario) {
  const { history } = await played(target, scenario);
  const lines = linesOf(timelineOf(history), [], 50).map(({ time, text }) => `${time} ${text}`);
  return { history, text: lines.join('\n') };
}

const refusedAfterHandOver = (events) => ({
  limits: { maxWait: '2s' },
  agents: {
    top: {
      script: [
        { calls: [{ delegate: 'worker', as: 'a' }] },
        { calls: [{ tool: 'search', takes: '20s' }] },
        { fault: 'rate-limit' },
      ],
    },
    worker: { script: [{ takes: '10s' }] },
  },
  events,
});

test('a request that was refused shows the model no late outcome', async () => {
  const refused = await told(coreTarget(), refusedAfterHandOver([]));
  expect(refused.text).not.toContain('late outcome');
  expect(unseenOutcomes(refused.history)).toEqual(['a']);
  const askedAgain = await told(coreTarget(), refusedAfterHandOver([{ at: '1m', do: 'prompt' }]));
  expect(askedAgain.text.match(/.*late outcome/g)).toEqual(['1m top is shown the late outcome']);
});

const stopped = (call) => delegating([{ calls: [call] }], { events: [{ at: '5s', do: 'stop' }] });

test('work that a stop aborted ends at the stop, unlike work that went on', { timeout: 60_000 }, async () => {
  const target = await loadTarget('deepagents');
  const { text } = await told(target, stopped({ tool: 'search', takes: '1m' }));
  expect(text).toContain('5s "top.1.1" is aborted after 4s');
  expect(text).toContain('5s worker (top.1.1) ends cancelled');
  expect(text).not.toContain('never');
  const deaf = { ...target, start: (world) => target.start({ ...world, runTool: withoutSignal(world) }) };
  expect((await told(deaf, stopped({ tool: 'search', fault: 'hang' }))).text).toContain('never finishes');
});

const withoutSignal = (world) => (input, call) => world.runTool(input, { ...call, signal: undefined });

test('a call in a reply that was cut is dropped, and is no hang', async () => {
  const { text } = await told(
    coreTarget(),
    delegating([{ fault: 'cut-calls', calls: [{ delegate: 'worker' }] }]),
  );
  expect(text).toContain('"worker.1.1" is dropped with its reply');
  expect(text).not.toContain('never');
});
