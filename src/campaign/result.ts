import type { Summary } from '../history/summary.ts';
import type { InvariantName, Verdict, Violation } from '../oracle/verdict.ts';
import type { Timeline } from '../timeline/timeline.ts';

export const RESULT_FORMAT = 1;

/** One run of one scenario. */
export interface Replay extends Summary {
  name: string;
  ok: boolean;
  fingerprint: string;
  invariants: Record<InvariantName, Verdict['verdict']>;
  violations: (Violation & { invariant: InvariantName; allowed: boolean })[];
  /** Each expectation, or each demand of a control, that did not hold, as a sentence. */
  unmet: string[];
  /** `skipped`: the scenario's `expect` describes the core, and the target is something else. */
  expectation?: 'checked' | 'skipped';
  unsupported: string | null;
  /** It is unsupported only because nobody asked for it, and the target does not say that it handles these. */
  unhandled?: string[];
  inconclusive: string | null;
  /** How often each exemption excused something. */
  exemptions?: Record<string, number>;
  /** The calls whose child's outcome nobody was ever shown. */
  unseen?: string[];
  /** The keys of the scenario's trouble that never happened. */
  missed?: string[];
  timeline: Timeline;
  /** Reproduces this run. */
  command: string;
}

export interface ScenarioResult extends Replay {
  about: string | null;
  file: string;
  /** One of the incidents that define the product, whose timeline is shown even when all is well. */
  featured: boolean;
  control?: Replay & { without: string[]; breaks: InvariantName[] };
}

interface Common {
  format: typeof RESULT_FORMAT;
  target: string;
  without: string[];
  ok: boolean;
  /** `ok` is true only for `held`. A failure that was shown outranks a run that could not be judged. */
  verdict: 'held' | 'failed' | 'unjudged';
  seed: number;
  /** Known failures, which do not fail the build, and those of them that no longer happen. */
  allowed: InvariantName[];
  allowedButGone: InvariantName[];
  /** How often each exemption excused something, over all runs. */
  exemptions?: Record<string, number>;
  /** The hardships that were left out, since the target does not say that it handles them. */
  unhandled?: string[];
  /** It stopped short of what was asked: by a signal, or because the watchdog kept firing. */
  interrupted: boolean;
}

export interface RunResult extends Common {
  command: 'run';
  /** No path was given, so the scenarios are the built-in ones, of which not all need apply to the target. */
  builtIn?: boolean;
  scenarios: ScenarioResult[];
}

export interface Failure {
  invariant: InvariantName;
  firstRun: number;
  message: string;
  file: string;
  command: string;
  allowed: boolean;
  /** The shrunk scenario's text, its run, and its run on the whole core. */
  scenario: string;
  /** The seed that the file is replayed with. */
  seed: number;
  replay: Replay;
  fixed?: Replay;
}

export interface CheckResult extends Common {
  command: 'check';
  runs: number;
  fingerprint: string;
  invariants: Record<InvariantName, { exercised: number; failed: number }>;
  /** The invariants that the target gave no way to check, in some or all of the runs. */
  unchecked?: InvariantName[];
  failures: Failure[];
  /** How many runs reached each status, reason, fault and same-instant tie, rarest first, zeros included. */
  reached: { what: string; runs: number }[];
  /** How many different behaviours had been seen after each tenth of the runs. After `merge`, in the shard that saw most. */
  growth?: { runs: number; behaviours: number }[];
  /** The trouble that never happened in the given scenarios, as they are written. */
  missed?: string[];
  /** How many runs the target could not play, and the first of them. */
  unsupported: number;
  firstUnsupported?: { run: number; cause: string };
  /** How many runs could not be judged, and the first few of them. */
  inconclusiveRuns: number;
  inconclusive: { run: number; cause: string; command: string }[];
  /** Counted from 1. A whole campaign is shard 1 of 1. */
  shard: { index: number; count: number };
  /** It is the result of `merge`. */
  merged?: true;
  /** Why the shards may be left from an earlier campaign, which keeps them from passing. */
  stale?: string;
  /** What all shards must agree on. `runs` is null under `--for`, and `scenarios` is a hash of the given ones. */
  plan: { version: string; runs: number | null; scenarios: string | null };
}

export type Result = RunResult | CheckResult;
