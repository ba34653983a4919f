import { formatTime } from '../../../history/clock.ts';
import type { Read } from '../../../history/reads.ts';
import type { Host } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

const wordsOf = {
  error: /cannot be reached/,
  garbled: /must give \{ records, damaged \}/,
  newer: /store format \d+.*upgrade/,
};

/** Whether the claim or read had to end its `open`, when, and in what words. */
function falseEnd({ history }: Facts, host: Host, read: Read, overMs: number): string | undefined {
  const { began, ended, fault } = read;
  const dueMs = began.ms + (history.limits.startTimeout ?? Infinity);
  const endedMs = ended?.ms ?? Infinity;
  const atMs = Math.min(dueMs, endedMs);
  if (endedMs === dueMs || atMs >= overMs) return undefined;
  const words = endedMs > dueMs ? /within \d+ ms/ : fault && fault !== 'hang' && wordsOf[fault];
  if (!words) return undefined;
  const failure = host.failedOpens.find(({ at }) => at.step > began.step);
  if (failure?.at.ms !== atMs) return `was not rejected at ${formatTime(atMs)}`;
  if (!words.test(failure.message)) return `was rejected with "${failure.message}"`;
  if (host.written.some(({ at }) => at.step < failure.at.step))
    return 'wrote to a store that it had not read';
  return failure.heldClaim ? 'was rejected, and kept its claim' : undefined;
}

/** An `open` that cannot claim or read the conversation in time is rejected, writes nothing, and can be tried again. */
export function falseOpening(facts: Facts): Verdict | undefined {
  const { reads, freezes, crashes, ended, capped, limits } = facts.history;
  if (!reads || freezes.length > 0) return undefined;
  for (const [index, host] of hostsOf(facts).entries()) {
    const own = reads.filter((read) => read.host === index && read.of !== 'child');
    const overMs =
      crashes.find(({ step }) => step > (own[0]?.began.step ?? 0))?.ms ?? (capped ? ended.ms : Infinity);
    const isSlow = ({ began, ended }: Read): boolean =>
      (ended?.ms ?? Infinity) >= began.ms + (limits.startTimeout ?? Infinity);
    let problem =
      host.failedOpens.length > own.filter((read) => read.fault || isSlow(read)).length
        ? 'was rejected with no ground'
        : undefined;
    for (const read of own) problem ??= falseEnd(facts, host, read, overMs);
    if (problem) return fail(ended.ms, undefined, `The open of host ${index + 1} ${problem}.`);
  }
  return undefined;
}

/** A child that a crash cut off is resumable once its recovery is stored, so `open` waits for that. */
export function hastyOpening(facts: Facts): Verdict | undefined {
  for (const { written, openedMs: ms } of hostsOf(facts)) {
    const [first] = written;
    if (ms === undefined || first?.record.entry.type !== 'mark' || first.record.unfinished !== false)
      continue;
    const { at, confirmed } = first;
    // A round that is stopped at once leaves such a record too.
    if (
      facts.history.rounds.some(
        ({ began }) =>
          began.ms === ms && began.step < at.step && facts.storage.lifeAt(began) === facts.storage.lifeAt(at),
      )
    )
      continue;
    const dueMs = Math.min(confirmed?.ms ?? 0, at.ms + (facts.history.limits.storeTimeout ?? Infinity));
    if (at.ms <= ms && ms < dueMs)
      return fail(ms, undefined, `At ${formatTime(ms)} an open ended before its recovery was stored.`);
  }
  return undefined;
}
