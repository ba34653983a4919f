import { countVerdict, type InvariantName, invariantNames, type Verdict } from '../../oracle/verdict.ts';
import type { CheckResult } from '../result.ts';
import type { Case } from './cases.ts';

const KEPT_INCONCLUSIVE = 10;
/** If the first failure of an invariant will not shrink well, these many are tried. */
const KEPT_FAILURES = 4;

type Exemptions = Record<string, number>;
type Counts = CheckResult['invariants'];

export interface FailingRun extends Case {
  run: number;
}

/** What some runs found. Its size does not grow with their number, and the order of adding does not matter. */
export interface Tally {
  runs: number;
  /** The sum of the runs' hashes. */
  hash: bigint;
  counts: Counts;
  failingRuns: Partial<Record<InvariantName, FailingRun[]>>;
  reached: Map<string, number>;
  /** The invariants that the target gave no way to check, in some run that it did play. */
  unchecked: Set<InvariantName>;
  unhandled?: string[];
  missed?: string[];
  exemptions: Exemptions;
  unsupported: number;
  firstUnsupported?: CheckResult['firstUnsupported'];
  inconclusiveRuns: number;
  inconclusive: { run: number; cause: string }[];
}

export const noCounts = (): Counts =>
  Object.fromEntries(invariantNames.map((name) => [name, { exercised: 0, failed: 0 }])) as Counts;

export const emptyTally = (): Tally => ({
  runs: 0,
  hash: 0n,
  counts: noCounts(),
  failingRuns: {},
  reached: new Map(),
  unchecked: new Set(),
  exemptions: {},
  unsupported: 0,
  inconclusiveRuns: 0,
  inconclusive: [],
});

export function countVerdicts(counts: Counts, verdictOn: (name: InvariantName) => Verdict['verdict']): void {
  for (const name of invariantNames) countVerdict(counts[name], verdictOn(name));
}

/** The odd factor ties a history to its run, so that two runs cannot swap theirs unseen. */
export const runHash = (run: number, fingerprint: string): bigint =>
  BigInt(`0x${fingerprint.slice(0, 16)}`) * BigInt(2 * run + 1);

export const hashText = (hash: bigint): string => BigInt.asUintN(64, hash).toString(16).padStart(16, '0');

export function addInconclusive(tally: Tally, runs: Tally['inconclusive'], count = runs.length): void {
  tally.inconclusiveRuns += count;
  tally.inconclusive = [...tally.inconclusive, ...runs]
    .sort((a, b) => a.run - b.run)
    .slice(0, KEPT_INCONCLUSIVE);
}

export function addUnsupported(tally: Tally, first: Tally['firstUnsupported'], count = 1): void {
  tally.unsupported += count;
  if (first && first.run < (tally.firstUnsupported?.run ?? Infinity)) tally.firstUnsupported = first;
}

export function addMissed(tally: Tally, keys: string[] = []): void {
  if (keys.length > 0) tally.missed = [...(tally.missed ?? []), ...keys].sort();
}

export function addFailingRuns(tally: Tally, name: InvariantName, runs: FailingRun[]): void {
  tally.failingRuns[name] = [...(tally.failingRuns[name] ?? []), ...runs]
    .sort((a, b) => a.run - b.run)
    .slice(0, KEPT_FAILURES);
}

export function addReached({ reached }: Tally, what: string, runs: number): void {
  reached.set(what, (reached.get(what) ?? 0) + runs);
}

export function addExemptions(total: Exemptions, part: Exemptions = {}): void {
  for (const [name, count] of Object.entries(part))
    total[name] = (Object.hasOwn(total, name) ? (total[name] as number) : 0) + count;
}

export function addTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.hash = BigInt.asUintN(64, total.hash + part.hash);
  total.unhandled ??= part.unhandled;
  addMissed(total, part.missed);
  addUnsupported(total, part.firstUnsupported, part.unsupported);
  addInconclusive(total, part.inconclusive, part.inconclusiveRuns);
  addExemptions(total.exemptions, part.exemptions);
  for (const name of part.unchecked) total.unchecked.add(name);
  for (const [what, runs] of part.reached) addReached(total, what, runs);
  for (const name of invariantNames) {
    total.counts[name].exercised += part.counts[name].exercised;
    total.counts[name].failed += part.counts[name].failed;
    addFailingRuns(total, name, part.failingRuns[name] ?? []);
  }
}
