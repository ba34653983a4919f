import type { Round } from '../../../history/history.ts';
import type { Thrown } from '../../../history/verbatim.ts';
import type { Facts, Work } from '../facts.ts';
import { type HeardOf, readEvents } from './heard.ts';

type Ended = HeardOf<'round:ended'>;

/** What the error of a round must say, by its outcome. */
const MESSAGES: Record<string, RegExp> = {
  capped: /cap of \d+ ms/,
  stopped: /stopped/,
  interrupted: /interrupted/,
  stalled: /silent/,
  drained: /shut/,
  needs_approval: /needs approval.*not run/,
  failed: /failed: \S|filter|cut short|empty/,
};

/** What it must say of a failure, by how the last model call ended. */
const FAILURES: Record<string, RegExp> = {
  filtered: /filter/,
  cut: /cut short/,
  empty: /empty/,
  error: /failed: \S/,
  'rate-limit': /429/,
};

function falseError({ modelCalls }: Work, outcome: string, error: Thrown | undefined): string | false {
  if (outcome === 'answered')
    return error !== undefined && !(error.name === 'NotStoredError' && error.message) && 'came with an error';
  if (error?.name !== 'RoundError' || error.outcome !== outcome) return 'came with no error of that outcome';
  const last = outcome === 'failed' ? modelCalls.at(-1) : undefined;
  const words = (last && !last.viaClient && FAILURES[last.outcome ?? '']) || MESSAGES[outcome];
  if (!words?.test(error.message)) return 'came with an error that did not say why';
  if (error.message.includes('failed: ') && !error.hasCause)
    return 'came with an error that had lost its cause';
  return (
    (error.reason === 'content_filter') !== (last?.outcome === 'filtered') &&
    'was wrong about the content filter'
  );
}

/** What the top agent must be told of its last turn. */
const LAST_TURNS = { reserve: /out of time/, budget: /all of your model calls/, no_progress: /got nowhere/ };

function falseLastTurn(
  { history }: Facts,
  { modelCalls }: Work,
  { event: { lastTurn } }: Ended,
): string | false {
  const last = modelCalls.find(({ wrapUp }) => wrapUp);
  if (!last || !lastTurn) return false;
  const notice = history.verbatim?.exchanges[last.id]?.fresh.join('\n') ?? '';
  return (
    !LAST_TURNS[lastTurn]?.test(notice) && 'gave another reason for the last turn than its agent was given'
  );
}

function falseCounts({ event, children = [], counts }: Ended): string | false {
  if (counts && counts.subscribed !== counts.all)
    return 'ended a round whose subscriber had heard other events';
  const unread = children.filter((child) => child.unread).length;
  return (event.unread < unread || event.unread > 0 !== unread > 0) && 'was wrong about the unread outcomes';
}

/** The top agent's children that are at work. One whose outcome waits for the store may or may not count. */
function falseRunning(facts: Facts, { event, at }: Ended): string | false {
  if (facts.history.crashes.length + facts.history.drains.length > 0) return false;
  const open = facts.legs.filter(
    ({ call, depth, accepted }) =>
      depth === 1 &&
      accepted &&
      call &&
      call.issued.step <= at.step &&
      (call.closings[0]?.at.step ?? Infinity) > at.step,
  );
  const sure = open.filter(({ causes }) => causes.every((cause) => cause.at.ms > at.ms));
  return (
    (event.running < sure.length || event.running > open.length) && 'was wrong about the running children'
  );
}

/** A round's events and its error agree with each other, and with what its host could see. */
export const falseRoundEvent = readEvents({
  'round:started': ({ history }, { event }) =>
    event.limits.roundCap !== history.limits.roundCap && 'had other limits',
  'round:ended'(facts, heard) {
    const work = facts.rounds[heard.round] as Work;
    const { outcome } = heard.event;
    const { claimed, ended } = work.round as Round;
    if (!ended) return false;
    if (outcome !== (claimed ?? 'answered')) return `had the outcome ${outcome}`;
    return (
      falseError(work, outcome, heard.error) ||
      falseLastTurn(facts, work, heard) ||
      falseCounts(heard) ||
      falseRunning(facts, heard)
    );
  },
});
