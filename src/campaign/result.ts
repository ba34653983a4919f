import type { RoundOutcome } from '../history/history.ts';
import type { Timeline } from '../history/timeline.ts';
import type { InvariantName, Verdict, Violation } from '../invariants/verdict.ts';

export const RESULT_FORMAT = 1;

export interface CallResult {
  status: string | null;
  reason: string | null;
  issuedAtMs: number;
  settledAtMs: number | null;
  resumable: boolean;
  resumeStatus: string | null;
  partial: string;
  budgetEnforced: boolean;
  text: string | null;
  child: { state: string; modelCalls: number; toolCalls: number } | null;
}

/** One run of one scenario. */
export interface Replay {
  name: string;
  ok: boolean;
  fingerprint: string;
  invariants: Record<InvariantName, Verdict['verdict']>;
  violations: (Violation & { invariant: InvariantName; allowed: boolean })[];
  /** Each expectation, or each demand of a control, that did not hold, as a sentence. */
  unmet: string[];
  unsupported: string | null;
  inconclusive: string | null;
  rounds: { outcome: RoundOutcome; endedAtMs: number | null; delivered: string[] }[];
  /** The labelled calls. */
  calls: Record<string, CallResult>;
  totals: { children: number; modelCalls: number };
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
  seed: number;
  /** Known failures, which do not fail the build, and those of them that no longer happen. */
  allowed: InvariantName[];
  allowedButGone: InvariantName[];
}

export interface RunResult extends Common {
  command: 'run';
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
  replay: Replay;
  fixed?: Replay;
}

export interface CheckResult extends Common {
  command: 'check';
  runs: number;
  fingerprint: string;
  invariants: Record<InvariantName, { exercised: number; failed: number }>;
  failures: Failure[];
  /** How many runs reached each status, reason, fault and same-instant tie, rarest first, zeros included. */
  reached: { what: string; runs: number }[];
  unsupported: number;
  /** Runs that could not be judged. */
  inconclusive: { run: number; cause: string; command: string }[];
  interrupted: boolean;
}

export type Result = RunResult | CheckResult;
