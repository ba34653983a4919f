import type { Call } from '../../../history/history.ts';
import type { Host } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import {
  agentIdOf,
  childIdOf,
  eventsOf,
  type HeardOf,
  hostsOf,
  isListenerStop,
  readEvents,
} from './heard.ts';

function chainOf(facts: Facts, { call, parent }: Work): (string | undefined)[] {
  return [...(parent ? chainOf(facts, parent) : []), agentIdOf(facts, call?.id ?? null)];
}

/** The requests that were made and not settled, up to and with this event. */
function pendingAt({ events }: Host, last: unknown): string[] {
  const pending = new Set<string>();
  for (const heard of events) {
    const { event } = heard;
    if (event.type === 'approval:requested') pending.add(event.approvalId);
    if (event.type === 'approval:settled') pending.delete(event.approvalId);
    if (heard === last) break;
  }
  return [...pending];
}

/** A listener that stops withdraws the other requests while the end of one is still to be told. */
const falsePending = (
  facts: Facts,
  heard: HeardOf<'approval:requested' | 'approval:settled'>,
  host: Host,
): string | false =>
  heard.pending !== undefined &&
  !isListenerStop(facts, heard.at) &&
  heard.pending.join() !== pendingAt(host, heard).join() &&
  'came while `approvals` listed other requests';

function falseRequest(
  facts: Facts,
  { event, request, leg, round, decided, at }: HeardOf<'approval:requested'>,
): string | false {
  if (!request) return !isListenerStop(facts, at, event.type) && 'came with no request';
  if (decided && decided.join() !== 'true,false')
    return 'was of a request that `decide` did not settle just once';
  const isRight =
    request.id === event.approvalId &&
    request.childId === childIdOf(facts, leg) &&
    request.agent === agentIdOf(facts, leg) &&
    request.chain.join() === chainOf(facts, facts.actorOf({ leg, round })).join();
  return !isRight && 'came with a request that named other agents';
}

const TOLD = { denied: /denied/, timed_out: /in time/, withdrawn: /still waiting/ };

function falseOutcome(
  facts: Facts,
  { event: { outcome }, call: id, at, leg, round }: HeardOf<'approval:settled'>,
): string | false {
  const { calls, limits, agents } = facts.history;
  const { asks, results } = calls[id ?? -1] as Call;
  const ask = asks?.findLast(({ began }) => began.step <= at.step);
  if (!ask) return 'was of no request';
  const dueMs = Math.min(
    ask.began.ms + (limits.approvalTimeout ?? Infinity),
    facts.reserveMs(facts.actorOf({ leg, round })),
  );
  const isRight =
    ask.approved === null
      ? outcome === 'withdrawn' || (outcome === 'timed_out' && at.ms >= dueMs)
      : outcome === (ask.approved ? 'approved' : 'denied');
  if (!isRight) return `had the outcome ${outcome}`;
  // A runner that asks from inside a tool gives the call its result itself.
  if (agents.some(({ id, runner }) => runner === 'nested' && id === agentIdOf(facts, leg))) return false;
  const result = results.findLast((each) => each.at.step <= at.step);
  return (
    outcome !== 'approved' &&
    !TOLD[outcome].test(result?.text ?? '') &&
    'told the host what the model was not told'
  );
}

const falseEvent = readEvents({
  'approval:requested': (facts, heard, host) =>
    falseRequest(facts, heard) || falsePending(facts, heard, host),
  'approval:settled': (facts, heard, host) => falseOutcome(facts, heard) || falsePending(facts, heard, host),
});

/** Each request for approval is told of as it is made and as it ends, and says whose it is. */
export function falseApprovalEvent(facts: Facts): Verdict | undefined {
  const asked = facts.history.calls.filter(({ asks }) => asks?.length);
  if (asked.length === 0 || !facts.history.verbatim) return undefined;
  const count = (type: 'approval:requested' | 'approval:settled', { id }: Call): number =>
    hostsOf(facts)
      .flatMap((host) => eventsOf(host, type))
      .filter(({ call }) => call === id).length;
  for (const call of asked) {
    const { asks = [], issued, name } = call;
    const over = asks.filter(({ approved, aborted }) => approved !== null || aborted);
    if (count('approval:requested', call) !== asks.length || count('approval:settled', call) !== over.length)
      return fail(issued.ms, call, `The events did not tell of each request to approve "${name}".`);
  }
  return falseEvent(facts);
}
