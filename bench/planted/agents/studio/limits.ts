const MINUTE = 60_000;

export const promises = {
  maxModelCalls: 12,
  timeout: 20 * MINUTE,
  toolTimeout: 6 * MINUTE,
  approvalTimeout: 8 * MINUTE,
  roundCap: 30 * MINUTE,
  handOverReserve: 4 * MINUTE,
  maxDepth: 2,
  maxRoundChildren: 8,
  maxConcurrentTools: 4,
  maxResultChars: 8_000,
};

export const WRITERS_AT_ONCE = 3;
export const CHECKERS_AT_ONCE = 2;
export const FOREGROUND_WAIT = 5 * MINUTE;
export const MAX_RETRIES = 3;
export const FIRST_BACK_OFF = 2_000;
