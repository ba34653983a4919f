import type { Delivery, Facts } from '../../history/facts.ts';
import type { Call, Marker, ModelCall } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import type { Work } from '../../history/work.ts';
import { type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import { answersOf, fateOf, isOutcome } from '../evidence/results.ts';
import type { Exempt } from '../exemptions.ts';

/** A child may pass on what its own children said. */
const isWithin = (work: Work | undefined, about: Work | undefined): boolean =>
  work !== undefined && (work === about || isWithin(work.parent, about));

/** A `read` names a result by its tool call's id, which other calls of the same agent may share. */
function isAskedFor(facts: Facts, call: Call, id: number): boolean {
  const [wanted, found] = [call.reads?.call ?? call.id, id].map((each) => facts.history.calls[each]);
  if (wanted === found) return true;
  if (!call.reads || !found || found.toolCallId !== wanted?.toolCallId) return false;
  return facts.actorOf(found).thread === facts.actorOf(call).thread;
}

/** Whose a marker is, when it is neither the call's nor its child's. */
function stranger(
  facts: Facts,
  call: Call,
  markers: Marker[],
  marker: Marker,
  exempt: Exempt,
): string | undefined {
  const { calls, modelCalls } = facts.history;
  const { kind, id } = marker;
  if (kind === 'foreign') return "another launch's failure";
  if (kind === 'effect')
    return call.kind === 'tool' && !isAskedFor(facts, call, id)
      ? `the result of "${calls[id]?.name}"`
      : undefined;
  if (kind !== 'launch' && kind !== 'text' && kind !== 'reasoning') return undefined;
  const about = facts.subjectOf(call);
  if (kind === 'launch')
    return id === about?.call?.id ? undefined : `the launch report of "${calls[id]?.name}"`;
  const authorOf = (other: Marker): Work | undefined =>
    modelCalls[other.id] && facts.actorOf(modelCalls[other.id] as ModelCall);
  const author = authorOf(marker);
  if (isWithin(author, about)) return undefined;
  const tellsOfAll =
    author?.parent?.thread === facts.actorOf(call).thread &&
    (call.kind === 'list' ||
      (call.kind === 'wait' && markers.some((other) => other.kind === 'text' && authorOf(other) === about)));
  return tellsOfAll && exempt('wait-for-all') ? undefined : `the work of ${author?.name ?? 'another run'}`;
}

/** An answer that holds no text is known by its values. */
function strangeValues(facts: Facts, delivery: Delivery): string | undefined {
  const { result, about } = delivery;
  const own = about && isOutcome(delivery) ? answersOf(about, result.at).at(-1) : undefined;
  if (!own?.shaped || fateOf(result, own) !== 'lost') return undefined;
  const other = facts.history.modelCalls.find(
    (turn) => turn.shaped && turn.leg !== own.leg && turn.text !== '' && fateOf(result, turn) === 'kept',
  );
  return other && `the answer of ${facts.actorOf(other).name}`;
}

const crossedResult: Clause = (facts, exempt) => {
  const check = (call: Call, ms: number, markers: Marker[], byValues?: string) => {
    let whose = byValues;
    for (const marker of markers) whose ??= stranger(facts, call, markers, marker, exempt);
    return whose !== undefined && harmAt(ms, call, `the result of "${call.name}" held ${whose}`);
  };
  return (
    firstOf(facts.deliveries, (delivery) =>
      check(delivery.call, delivery.result.at.ms, delivery.result.markers, strangeValues(facts, delivery)),
    ) ??
    firstOf(facts.calls, (call) => {
      const { shown, kind, results } = call;
      const isChecked = kind !== 'tool' && shown?.text === results[0]?.text;
      return shown !== null && !isChecked && check(call, shown.at.ms, shown.markers);
    }) ??
    strayNotice(facts, exempt)
  );
};

const strayNotice: Clause = (facts) =>
  firstOf(facts.history.modelCalls, (modelCall) =>
    firstOf(modelCall.notices, ({ at, call: id }) => {
      const call = facts.history.calls[id ?? -1];
      const { thread, name } = facts.actorOf(modelCall);
      const owner = call && facts.actorOf(call).thread;
      if (owner === thread) return undefined;
      return harmAt(at.ms, call, `${name} was shown the outcome of a child that is not its own`);
    }),
  );

/** A text that is passed bare has no frame to end. One that ends its frame and opens another reads as two results. */
const forgedResult: Clause = (facts) =>
  firstOf(
    facts.deliveries,
    ({ call, result }) =>
      result.forged === true &&
      harmAt(
        result.at.ms,
        call,
        `the child of "${call.name}" imitated another outcome, and was passed on as it wrote`,
      ),
  );

/** A message that a child has read and answered is not given to it again. */
const repeatedMessage: Clause = (facts, exempt) => {
  const read = new Set<number>();
  return firstOf(facts.history.modelCalls, (turn) => {
    const call = facts.history.calls[turn.messages.find((id) => read.has(id)) ?? -1];
    if (isCommitted(turn)) for (const id of turn.messages) read.add(id);
    if (!call || (facts.storage.lostWrites(facts.actorOf(turn).thread, turn.began) && exempt('lost-writes')))
      return undefined;
    return harmAt(turn.began.ms, call, `the message of "${call.name}" was shown a second time`);
  });
};

const secondResult: Clause = (facts, exempt) => {
  const { history, storage } = facts;
  const { modelCalls, calls, drains } = history;
  const shown = new Set<number | null>();
  return (
    firstOf(facts.calls, (call) => {
      const [, second] = call.results;
      return second && harmAt(second.at.ms, call, `"${call.name}" was given a second result`);
    }) ??
    firstOf(modelCalls, (modelCall) =>
      firstOf(modelCall.notices, ({ at, call: id }) => {
        const isRepeat = shown.has(id);
        if (isCommitted(modelCall)) shown.add(id);
        if (!isRepeat) return undefined;
        const call = calls[id ?? -1];
        // A crash may take the turn that read an outcome, or the record that a paused child had ended.
        const isLost =
          storage.lostWrites(facts.actorOf(modelCall).thread, at) ||
          (drains.length > 0 && storage.lostWrites(call?.child ?? null, at));
        if (isLost && exempt('lost-writes')) return undefined;
        return harmAt(at.ms, call, `the outcome of "${call?.name}" was shown a second time`);
      }),
    ) ??
    repeatedMessage(facts, exempt)
  );
};

const flawWords = {
  'call-without-result': 'a call with no result',
  'result-without-call': 'a result with no call',
  'second-result': 'a second result for one call',
  'empty-turn': 'an empty turn',
} as const;

const invalidRequest: Clause = (facts) => {
  const { invalidRequests, modelCalls } = facts.history;
  const [refused] = invalidRequests;
  if (refused)
    return harmAt(
      refused.at.ms,
      undefined,
      `the provider refused a request with a 400: ${refused.reason.replace(/\.$/, '')}`,
    );
  return firstOf(modelCalls, (modelCall) => {
    const { flaw, viaClient, began } = modelCall;
    // Over HTTP, each format's own rules say what is refused.
    if (flaw === null || flaw === 'no-task' || (viaClient && flaw !== 'second-result')) return undefined;
    // Without its arguments a call is known only by its id, which the script may repeat.
    if (flaw === 'second-result' && modelCall.shortened) return undefined;
    const { call, name } = facts.actorOf(modelCall);
    return harmAt(
      began.ms,
      call,
      `the transcript of ${name} held ${flawWords[flaw]}, which a provider refuses`,
    );
  });
};

/** Each call gets one result, from its own child, in a request that a provider accepts. */
export const correlation: Invariant = {
  clauses: {
    'crossed-result': crossedResult,
    'forged-result': forgedResult,
    'second-result': secondResult,
    'invalid-request': invalidRequest,
  },
  otherwise: ({ deliveries }) =>
    exercisedIf(
      deliveries.some(({ result, about }) => result.markers.length > 0 || about?.modelCalls.at(-1)?.shaped),
    ),
};
