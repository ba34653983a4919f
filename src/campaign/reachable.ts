import { reasons, resultStatuses } from '../scenario/expectation.ts';
import { TIE } from './reached.ts';

const kinds = {
  status: resultStatuses,
  reason: reasons,
  round: ['answered', 'capped', 'stopped', 'failed', 'crashed'],
  'model fault': ['hang', 'stall', 'error', 'rate-limit', 'cut', 'empty'],
  'start fault': ['hang', 'error', 'refuse', 'silent', 'die', 'foreign', 'duplicate'],
  'tool fault': ['hang', 'error'],
  'store fault': ['hang', 'error'],
};

/** What a report lists even when no run came to it. */
export const reachable = [
  ...Object.entries(kinds).flatMap(([kind, names]) => names.map((name) => `${kind} ${name}`)),
  TIE,
];
