import type * as z from 'zod';
import { list, record } from './collections.ts';
import { countFromZero, duration, flag, mapping, name, oneOf, text } from './fields.ts';

export const resultStatuses = [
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
] as const;
const sendVerdicts = ['delivered', 'finished', 'unknown_child', 'unconfirmed'] as const;
export const reasons = [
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
  'not_stored',
  'refused',
  'model_error',
  'cut_stream',
  'empty_answer',
  'content_filter',
  'interrupted',
] as const;

const round = mapping({
  outcome: oneOf(['answered', 'capped', 'stopped', 'interrupted', 'failed', 'crashed', 'drained', 'hung']),
  endedAt: duration.nullable(),
  delivered: list(name),
  unstored: flag,
}).partial();

const child = mapping({
  state: oneOf([...resultStatuses, 'running']),
  modelCalls: countFromZero,
  toolCalls: countFromZero,
}).partial();

const call = mapping({
  status: oneOf([...resultStatuses, ...sendVerdicts, 'not_run', 'not_approved']).nullable(),
  reason: oneOf([...reasons, 'needs_approval']).nullable(),
  issuedAt: duration,
  settledAt: duration.nullable(),
  resumable: flag.nullable(),
  resumeStatus: name.nullable(),
  partial: oneOf(['text', 'reasoning', 'none']).nullable(),
  budgetEnforced: flag.nullable(),
  text: text.nullable(),
  child: child.nullable(),
}).partial();

export const expectation = mapping({
  invariants: record(
    oneOf(['pass', 'fail', 'unexercised', 'unsupported']),
    'a mapping of invariants to verdicts',
  ),
  rounds: list(round),
  calls: record(call, 'a mapping of labels to results'),
  totals: mapping({ children: countFromZero, modelCalls: countFromZero }).partial(),
  fingerprint: text,
}).partial();

export type Expectation = z.output<typeof expectation>;
