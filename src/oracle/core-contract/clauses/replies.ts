import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf } from './heard.ts';

const MOST_UNREADABLE = 3;

/** What the host was told of the failure of the round or leg that ended with this model call. */
function failureAfter(facts: Facts, { id, leg }: ModelCall): string | undefined {
  for (const host of hostsOf(facts)) {
    const round = eventsOf(host, 'round:ended').find(({ turn }) => turn === id && leg === null);
    if (round) return round.event.outcome === 'failed' ? round.error?.message : undefined;
    const outcome = eventsOf(host, 'delegate:error').find(({ turn }) => turn === id)?.event.outcome;
    if (outcome?.status === 'failed' && outcome.reason === 'model_error') return outcome.message;
  }
  return undefined;
}

function falseMalformed(facts: Facts, turn: ModelCall): string | false {
  const field = `\`${facts.history.verbatim?.exchanges[turn.id]?.malformed}\``;
  return (
    failureAfter(facts, turn)?.includes(field) === false &&
    `was malformed, and the error did not name ${field}`
  );
}

/** The built-in loop tells its model of such a reply three times in a row, and then fails. */
function falseUnreadable(facts: Facts, turn: ModelCall): string | false {
  const { agents, calls } = facts.history;
  const work = facts.actorOf(turn);
  const earlier = work.modelCalls.filter(({ id }) => id < turn.id).slice(-MOST_UNREADABLE);
  const isOneTooMany =
    earlier.length === MOST_UNREADABLE && earlier.every(({ fault }) => fault === 'unreadable');
  // The next host begins a new loop, which counts afresh.
  if (facts.drainOf(work) || agents.find(({ id }) => id === turn.agent)?.runner) return false;
  if (turn.outcome === 'error') return !isOneTooMany && 'could not be read, and its model got no other try';
  if (turn.outcome !== 'calls') return false;
  if (isOneTooMany) return 'could not be read, and was forgiven once too often';
  const result = calls[turn.calls[0] ?? -1]?.results[0];
  return (
    result?.claim.status === 'failed' &&
    !result.text.includes('none of its calls was run') &&
    'could not be read, and its model was not told'
  );
}

/** The top agent is asked once more, with no tools at all. */
function falseIgnored(facts: Facts, turn: ModelCall): string | false {
  const { modelCalls, verbatim } = facts.history;
  const next = modelCalls.find(({ id, round }) => id > turn.id && round === turn.round);
  const { tools, fresh } = verbatim?.exchanges[next?.id ?? -1] ?? {};
  const isTold = tools?.length === 0 && fresh?.at(-1)?.includes('no tools any more');
  return next !== undefined && !isTold && 'called tools that were off, and they were not taken away';
}

/** A reply that cannot be used is followed by an error that says why, or by a request that helps its model on. */
export function mishandledReply(facts: Facts): Verdict | undefined {
  for (const turn of facts.history.modelCalls) {
    const { fault, outcome, agent, began, aborted } = turn;
    if (aborted) continue;
    const problem =
      (fault === 'malformed' && falseMalformed(facts, turn)) ||
      (fault === 'unreadable' && falseUnreadable(facts, turn)) ||
      (outcome === 'ignored' && falseIgnored(facts, turn));
    if (problem)
      return fail(
        began.ms,
        undefined,
        `The reply to ${agent}'s request of ${formatTime(began.ms)} ${problem}.`,
      );
  }
  return undefined;
}

/** A reply that was cut short may hold half of a plan, so even its whole calls are not made. */
export function halfPlan(facts: Facts): Verdict | undefined {
  const cut = facts.history.modelCalls.find(
    ({ fault, outcome, viaClient }) => fault === 'cut-calls' && outcome === 'calls' && !viaClient,
  );
  if (!cut?.ended) return undefined;
  const { ms } = cut.ended;
  const call = facts.history.calls[cut.calls[0] ?? -1];
  return fail(ms, call, `At ${formatTime(ms)} a reply was cut short, and its calls were made.`);
}
