import { formatTime } from '../../history/clock.ts';
import { Facts } from '../../history/facts.ts';
import { isCommitted } from '../../history/summary.ts';
import type { Work } from '../../history/work.ts';
import { type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import type { Exempt } from '../exemptions.ts';

/** What a resumed leg's first request had forgotten. */
function forgotten(
  { history, storage }: Facts,
  { modelCalls: [first], thread }: Work,
  exempt: Exempt,
): string | undefined {
  if (!first?.forgot) return undefined;
  const { turns, prompts, effects } = first.forgot;
  if (turns.length + prompts.length + effects.length === 0) return undefined;
  const missing = turns.flatMap((id) => history.modelCalls[id] ?? []);
  const acted = missing.find(({ calls }) =>
    calls.some((id) => history.calls[id]?.runs[0] ?? history.calls[id]?.launch),
  );
  // A write that a crash lost may take a result with it, or a turn that had set nothing going.
  const isExcused = storage.lostWrites(thread, first.began) && !acted;
  if (isExcused && exempt('lost-writes')) return undefined;
  const turn = acted ?? missing[0];
  if (turn) return `its turn of ${formatTime(turn.began.ms)} did not come back`;
  const bare = history.modelCalls[prompts[0] ?? -1];
  if (bare) return `what its turn of ${formatTime(bare.began.ms)} had been told did not come back`;
  return `the result of its tool call "${history.calls[effects[0] ?? -1]?.name}" did not come back`;
}

/** A host whose launches carry no ids may refuse any call while another starts. */
function turnedAway({ history }: Facts, { accepted, call }: Work): string | undefined {
  const reason = call?.results[0]?.claim.reason;
  if (accepted || (reason === 'overlap' && !history.host.ids)) return undefined;
  return reason ? `a resume was refused as ${reason}` : 'a resume came to nothing';
}

const falseResumable: Clause = ({ history }, exempt) =>
  firstOf(history.probes, ({ call, at, history: replay }) => {
    const facts = new Facts(replay);
    // The scenario's own host may have resumed a child before.
    const probe = facts.legs.find(({ call }) => call?.turn === null && call.issued.step >= at.step);
    const problem = probe && (turnedAway(facts, probe) ?? forgotten(facts, probe, exempt));
    const about = history.calls[call];
    if (!problem) return undefined;
    return harmAt(
      at.ms,
      about,
      `the result of "${about?.name}" said that its child was resumable, but ${problem}`,
    );
  });

const forgetfulResume: Clause = (facts, exempt) =>
  firstOf(facts.legs, (work) => {
    const problem = forgotten(facts, work, exempt);
    if (!problem) return undefined;
    return harmAt(work.leg?.started.ms ?? 0, work.call, `${work.name} resumed its child, but ${problem}`);
  });

/** A model that is told "resumable" tries again, so after this many legs with no reply it must be told otherwise. */
const MOST_FRUITLESS_LEGS = 5;

const futileResume: Clause = (facts, exempt) =>
  firstOf(facts.deliveries, ({ call, result: { at, claim }, about }) => {
    if (!claim.resumable || about?.call?.kind !== 'resume') return undefined;
    const legs = facts.workOf(about.thread);
    const latest = legs.slice(0, legs.indexOf(about) + 1).slice(-MOST_FRUITLESS_LEGS);
    const hasFailed = ({ modelCalls }: Work): boolean =>
      modelCalls.length > 0 &&
      modelCalls.every((turn) => !isCommitted(turn) && turn.fault !== undefined && !turn.aborted);
    if (latest.length < MOST_FRUITLESS_LEGS || !latest.every(hasFailed)) return undefined;
    if (facts.storage.lostWrites(about.thread, at) && exempt('lost-writes')) return undefined;
    const what = `although its model had failed ${MOST_FRUITLESS_LEGS} legs in a row with no progress`;
    return harmAt(at.ms, call, `the result of "${call.name}" offered another resume, ${what}`);
  });

/** A child that is said to be resumable can be resumed, and then remembers what it has done. */
export const honestResume: Invariant = {
  clauses: {
    'false-resumable': falseResumable,
    'forgetful-resume': forgetfulResume,
    'futile-resume': futileResume,
  },
  otherwise({ deliveries, legs }) {
    if (legs.some(({ call, leg }) => leg && call?.kind === 'resume')) return 'pass';
    if (deliveries.some(({ result }) => result.claim.resumable !== undefined))
      return exercisedIf(deliveries.some(({ result: { claim } }) => claim.resumable || claim.resumeStatus));
    return legs.some(({ leg }) => leg) ? 'unsupported' : 'unexercised';
  },
};
