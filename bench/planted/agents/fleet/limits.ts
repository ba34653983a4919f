const MINUTE = 60_000;

/** Every limit of the repair desk. Times are in milliseconds. */
export const LIMITS = {
  roundCap: 30 * MINUTE,
  handOverReserve: 5 * MINUTE,
  maxWait: 4 * MINUTE,
  timeout: 20 * MINUTE,
  toolTimeout: 6 * MINUTE,
  approvalTimeout: 10 * MINUTE,
  firstUpdateTimeout: 3 * MINUTE,
  thinkTimeout: 15 * MINUTE,
  maxModelCalls: 20,
  maxTreeModelCalls: 50,
  maxTreeChildren: 5,
  maxRoundChildren: 8,
  maxDepth: 2,
  maxResultChars: 8_000,
  maxConcurrentModelCalls: 3,
  maxConcurrentTools: 4,
};
export const LEAD_TURNS = 301;
export const ATTEMPTS = 3;
