const MINUTE = 60_000;

/** Every limit of the research desk. Times are in milliseconds. */
export const LIMITS = {
  leadTurns: 60,
  workerTurns: 20,
  /** Model calls of one of the lead's jobs and all the helpers below it. */
  treeTurns: 80,
  depth: 2,
  jobsPerRound: 12,
  modelCallsAtOnce: 4,
  toolsAtOnce: 5,
  modelAttempts: 3,
  resultChars: 8_000,
  requestMs: 5 * MINUTE,
  toolMs: 6 * MINUTE,
  approvalMs: 10 * MINUTE,
  jobMs: 25 * MINUTE,
  /** How long the lead waits for a job before it is told that the job is still running. */
  waitMs: 3 * MINUTE,
  roundMs: 45 * MINUTE,
  /** The last part of a round, which is kept for the answer. */
  reserveMs: 6 * MINUTE,
} as const;
