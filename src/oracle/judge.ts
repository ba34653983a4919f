import { Facts } from '../history/facts.ts';
import type { History } from '../history/history.ts';
import { adviceOn, type FailureKind } from './advice.ts';
import type { Invariant } from './clause.ts';
import { byContract, contractFacts } from './core-contract/index.ts';
import { isForgetting } from './evidence/amnesia.ts';
import type { Exempt, Exemption } from './exemptions.ts';
import { boundedSpend } from './invariants/bounded-spend.ts';
import { boundedWait } from './invariants/bounded-wait.ts';
import { cleanExit } from './invariants/clean-exit.ts';
import { correlation } from './invariants/correlation.ts';
import { honestResume } from './invariants/honest-resume.ts';
import { honestStatus, unclearResult } from './invariants/honest-status.ts';
import { insideRound } from './invariants/inside-round.ts';
import { noFalseKill } from './invariants/no-false-kill.ts';
import { noOrphans } from './invariants/no-orphans.ts';
import { singleExecutor } from './invariants/single-executor.ts';
import { workKept } from './invariants/work-kept.ts';
import {
  type InvariantName,
  invariantNames,
  type Verdict,
  type Verdicts,
  type Violation,
} from './verdict.ts';

export const invariants: Record<InvariantName, Invariant> = {
  correlation,
  'bounded-wait': boundedWait,
  'honest-resume': honestResume,
  'honest-status': honestStatus,
  'inside-round': insideRound,
  'bounded-spend': boundedSpend,
  'no-orphans': noOrphans,
  'single-executor': singleExecutor,
  'work-kept': workKept,
  'no-false-kill': noFalseKill,
  'clean-exit': cleanExit,
};

/** The kinds of failure that are only lateness. */
const lateness = new Set<FailureKind>([
  'no-progress',
  'missed-bound',
  'idle-wait',
  'cut-while-waiting',
  'missed-reserve',
  'ignored-stop',
  'abandoned-child',
]);

/** A host can do nothing on time while it is frozen. */
const isFrozenOut = ({ freezes }: History, kind: FailureKind, { atMs }: Violation): boolean =>
  lateness.has(kind) &&
  freezes.some(({ began, ended }) => atMs >= began.ms && atMs <= (ended?.ms ?? Infinity));

export interface Judgement {
  verdicts: Verdicts;
  /** How often each exemption excused something. */
  exemptions: Partial<Record<Exemption, number>>;
  /** Why the run cannot be judged as a whole. */
  inconclusive: string | null;
}

/** Judges a run by the harm that it did, and by the core's contract if the target declares that. */
export function judgement(history: History): Judgement {
  const { unsupported, inconclusive, capped, target } = history;
  const verdicts = {} as Verdicts;
  const exemptions: Judgement['exemptions'] = {};
  if (unsupported !== null || (inconclusive !== null && !capped)) {
    for (const name of invariantNames)
      verdicts[name] = { verdict: unsupported === null ? 'inconclusive' : 'unsupported' };
    return { verdicts, exemptions, inconclusive };
  }

  const coreFacts = target.contract && contractFacts(history);
  const facts = coreFacts ?? new Facts(history);
  const exempt: Exempt = (name) => {
    if (target.strict?.some((each) => each === name)) return false;
    exemptions[name] = (exemptions[name] ?? 0) + 1;
    return true;
  };
  const failure = (kind: FailureKind, violation: Violation): Verdict => ({
    ...violation,
    verdict: 'fail',
    kind,
    advice: adviceOn(kind, target.framework),
  });

  function verdictOn(name: InvariantName): Verdict {
    const { clauses, otherwise } = invariants[name];
    for (const kind in clauses) {
      const violation = clauses[kind as FailureKind]?.(facts, exempt);
      if (violation && isForgetting(facts, kind as FailureKind, violation) && exempt('damaged-records'))
        continue;
      if (violation && !(isFrozenOut(history, kind as FailureKind, violation) && exempt('unsteady-host')))
        return failure(kind as FailureKind, violation);
    }
    const exact = coreFacts && byContract(coreFacts, name, exempt);
    if (exact?.verdict === 'fail') return failure('core-contract', exact);
    // What a run did before it was ended can fail, but nothing about it can pass.
    if (capped) return { verdict: 'inconclusive' };
    return exact?.verdict === 'pass' ? exact : { verdict: otherwise(facts) };
  }

  for (const name of invariantNames) verdicts[name] = verdictOn(name);
  const unclear = verdicts['honest-status'].verdict === 'fail' ? undefined : unclearResult(facts);
  if (unclear) verdicts['honest-status'] = { verdict: 'inconclusive' };
  return { verdicts, exemptions, inconclusive: inconclusive ?? unclear ?? null };
}

export const judge = (history: History): Verdicts => judgement(history).verdicts;
