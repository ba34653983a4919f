const MINUTE = 60_000;

export const limits = {
  maxModelCalls: 12,
  timeout: 10 * MINUTE,
  toolTimeout: 2 * MINUTE,
  approvalTimeout: 4 * MINUTE,
  roundCap: 30 * MINUTE,
  handOverReserve: 4 * MINUTE,
  maxDepth: 2,
  maxRoundChildren: 8,
  maxConcurrentTools: 4,
  maxResultChars: 8_000,
};

export const LEAD_MODEL_CALLS = 30;
export const MODEL_ATTEMPTS = 3;
export const JOBS_AT_ONCE = 3;
/** How long a delegation holds the lead before it goes on in the background. */
export const INLINE_WAIT = MINUTE;
