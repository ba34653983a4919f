import { TIE } from './reached.ts';

const kinds = {
  status: [
    'completed',
    'budget_exhausted',
    'handed_over',
    'not_started',
    'start_failed',
    'start_unconfirmed',
    'timed_out',
    'stalled',
    'cancelled',
    'failed',
  ],
  reason: [
    'unknown_agent',
    'no_context',
    'depth_limit',
    'tree_limit',
    'no_time_left',
    'invalid_input',
    'unknown_child',
    'still_running',
    'not_resumable',
    'overlap',
    'refused',
    'model_error',
    'cut_stream',
    'empty_answer',
    'interrupted',
  ],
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
