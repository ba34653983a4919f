import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HEALTHY, project } from '../../cli/project.fixture.ts';
import { verdictOf } from '../../report/view/verdict.ts';
import { InputError } from '../../scenario/input-error.ts';
import { coreTarget } from '../../targets/core.ts';
import { loopTarget } from '../loop.fixture.ts';
import { merge } from '../shards/merge.ts';
import { check } from './check.ts';
import { hashText } from './tally.ts';

test.each([
  [7, 3, [3, 2, 2]],
  [2, 3, [1, 1, 0]],
])('%i runs are dealt to %i shards as %j', async (runs, count, shares) => {
  const shards = [];
  for (let index = 1; index <= count; index++)
    shards.push(await check({ runs, seed: 1, shard: { index, count } }));
  expect(shards.map((shard) => shard.runs)).toEqual(shares);
  // These few start afresh, so they are the same runs however they are dealt.
  const sum = shards.reduce((total, { fingerprint }) => total + BigInt(`0x${fingerprint}`), 0n);
  expect(hashText(sum)).toBe((await check({ runs, seed: 1 })).fingerprint);
});

test('a timed campaign is the same as one of that many runs, and another seed is not', async () => {
  const timed = await check({ forMs: 100, seed: 1 });
  expect((await check({ runs: timed.runs, seed: 1 })).fingerprint).toBe(timed.fingerprint);
  expect((await check({ runs: timed.runs, seed: 2 })).fingerprint).not.toBe(timed.fingerprint);
});

test('what was reached is counted rarest first, and a fault counts only where it fired', async () => {
  const { folder } = project({
    'a.yaml': `
agents:
  top: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { script: [{ fault: cut }, { fault: hang }] }
expect: { totals: { children: 9 } }`,
  });
  const { ok, reached } = await check({ paths: [folder], runs: 1, seed: 1 });
  const runs = reached.map((entry) => entry.runs);
  expect(ok).toBe(true);
  expect(runs).toEqual(runs.toSorted((a, b) => a - b));
  expect(reached).toContainEqual({ what: 'model fault hang', runs: 0 });
  for (const what of ['model fault cut', 'status failed', 'reason cut_stream'])
    expect(reached).toContainEqual({ what, runs: 1 });
});

test('a real timer is found although the core is not watched', async () => {
  const [core, escaped] = [coreTarget(), setTimeout];
  const start = (world) => {
    escaped(() => {}, 1);
    return core.start(world);
  };
  const { verdict, inconclusive } = await check({ target: { ...core, start }, only: 50, seed: 1 });
  expect(verdict).toBe('unjudged');
  expect(inconclusive[0].cause).toContain('real timer');
});

test.each([
  [{ runs: 0 }, '--runs'],
  [{ runs: 5, forMs: 5 }, '--for'],
  [{ seed: 1.5 }, '--seed'],
  [{ workers: 0 }, '--workers'],
  [{ seed: 1, shard: { index: 0, count: 2 } }, 'counts from 1'],
  [{ shard: { index: 1, count: 2 } }, 'needs --seed'],
  [{ allow: ['corelation'] }, 'Did you mean "correlation"'],
  [{ target: 'ai-sdk', without: ['call-id'] }, '--without'],
])('%j is refused', async (options, message) => {
  await expect(check(options)).rejects.toThrow(message);
});

test('merge refuses a shard whose failure was cut out or damaged', async () => {
  const { folder } = project({});
  const result = await check({ runs: 60, seed: 1, without: ['backstop'], out: folder });
  const file = join(folder, 'result.JSON');
  const merged = (failures) => {
    writeFileSync(file, JSON.stringify({ ...result, failures }));
    return merge([file], { out: folder });
  };
  const damaged = result.failures.map((each) => ({ ...each, replay: { ...each.replay, timeline: {} } }));
  expect((await merged(result.failures)).verdict).toBe('failed');
  await expect(merged([])).rejects.toThrow('its counterexample is missing');
  await expect(merged(damaged)).rejects.toThrow('failures.0.replay.timeline');
});

test('merge refuses a missing, repeated, mismatched or damaged shard', async () => {
  const { folder } = project({ 'a.yaml': HEALTHY, 'cut.json': '{"format":1,', 'other.json': '{"format":2}' });
  const shard = async (name, index, options = {}) => {
    const result = await check({ runs: 8, seed: 1, shard: { index, count: 2 }, ...options });
    writeFileSync(join(folder, name), JSON.stringify(result));
    return join(folder, name);
  };
  const [first, second] = [await shard('1.json', 1), await shard('2.json', 2)];
  expect((await merge([second, first])).runs).toBe(8);
  const wrong = [
    [[], 'shard 2/2 is missing'],
    [[second, second], 'repeats shard 2/2'],
    [[await shard('seed.json', 2, { seed: 2 })], '--seed is 2'],
    [[await shard('runs.json', 2, { runs: 9 })], '--runs is 9'],
    [[await shard('given.json', 2, { paths: [join(folder, 'a.yaml')] })], 'set of scenarios'],
    [[join(folder, 'cut.json')], 'is not a result'],
    [[join(folder, 'other.json')], 'is not a result'],
  ];
  for (const [others, message] of wrong) {
    const error = await merge([first, ...others]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  }
});

test('exemptions are counted over shards, and a result that has no count of them still merges', async () => {
  const { folder } = project();
  const campaign = { target: loopTarget(), runs: 200, seed: 1, out: folder };
  const shard = async (index, lacking = {}) => {
    const result = await check({ ...campaign, shard: { index, count: 2 } });
    writeFileSync(join(folder, `${index}.json`), JSON.stringify({ ...result, ...lacking }));
    return result;
  };
  const merged = () => merge([join(folder, '1.json'), join(folder, '2.json')], { out: folder });
  const [first, second] = [await shard(1), await shard(2)];
  const { exemptions, unchecked } = await merged();
  expect(Object.keys(second.exemptions)).not.toEqual([]);
  for (const [name, count] of Object.entries(second.exemptions))
    expect(exemptions[name]).toBe(count + (first.exemptions[name] ?? 0));
  expect(unchecked).toContain('honest-resume');
  await shard(2, { exemptions: undefined, unchecked: undefined });
  expect((await merged()).exemptions).toEqual(first.exemptions);
});

const REMOTE = HEALTHY.replace('worker: {', 'worker: { runner: remote,');

test('the mutants of a file keep to what its remote runner can play', async () => {
  const result = await check({ paths: [project({ 'a.yaml': REMOTE }).folder], runs: 200, seed: 1 });
  expect(result.verdict).toBe('held');
  expect(result.unsupported).toBeLessThan(20);
});

test('a search that could not play most of its runs is not green, and says why', async () => {
  const beyond = `${REMOTE}limits: { maxDepth: 1 }`;
  const { folder } = project({ 'a.yaml': HEALTHY, 'b.yaml': beyond, 'c.yaml': beyond });
  const result = await check({ paths: [folder], runs: 3, seed: 1 });
  expect(result).toMatchObject({ verdict: 'unjudged', unsupported: 2, firstUnsupported: { run: 1 } });
  expect(verdictOf(result).notes.join()).toContain(
    '"runner: remote" cannot be played with "limits.maxDepth".',
  );
});

test('trouble that a given file never comes to is named, and that of its mutants is not', async () => {
  const { folder } = project({ 'a.yaml': `${HEALTHY}store: { damage: [{ at: 5s, record: 999 }] }` });
  const result = await check({ paths: [folder], runs: 40, seed: 1 });
  expect(result.verdict).toBe('held');
  expect(verdictOf(result).notes).toEqual(['As written, store.damage[0] of a never happened.']);
});
