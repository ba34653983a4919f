import { designs } from '../history/history.ts';

/** Work before or after a child, such as a log write, may take this long. */
export const ALLOWANCE_MS = 30_000;

/** A stop or a bound may take this long to reach the work that it ends. */
export const GRACE_MS = 2_000;

/** A client may pause this long before it tries a failed request again. */
export const BACK_OFF_MS = 300_000;

/** A client may repeat a failed request this often before the repeats count as spend. */
export const FREE_RETRIES = 6;

/** Each case in which an invariant lets pass what would otherwise fail it. The manual explains them. */
export const exemptionNames = [
  'allowance',
  'back-off',
  'grace',
  'client-retry',
  'wrap-up',
  'unenforced-budget',
  'endless-work',
  'silent-server',
  'out-of-time',
  'no-reserve',
  'polling',
  'handed-off',
  'raw-answer',
  'declared-cut',
  'untraceable-answer',
  'wait-for-all',
  'inbox',
  'store-down',
  'lost-writes',
  'damaged-records',
  'unsteady-host',
  ...designs,
] as const;

export type Exemption = (typeof exemptionNames)[number];

/** Counts one use of an exemption, and returns true, unless the target is `strict` about it. */
export type Exempt = (name: Exemption) => boolean;
