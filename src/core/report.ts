import { type DelegationResult, isFailedStart } from './results.ts';
import type { Ending } from './thread.ts';

/** A leg's outcome as its parent is told it now: cut to size, and resumable only if it is so at this moment. */
export function reportEnding(ending: Ending, callId: string, offset?: number): DelegationResult {
  const { child, outcome } = ending;
  const { guards, limits } = child.scope.runtime;
  if (isFailedStart(outcome)) return { kind: 'delegation', callId, resumable: false, ...outcome };
  const result: DelegationResult = {
    kind: 'delegation',
    callId,
    childId: child.id,
    agent: child.agent.id,
    ...guards.resumability(ending),
    ...outcome,
  };
  const { text, truncated } =
    'answer' in outcome
      ? guards.fitResult(outcome.answer, limits.maxResultChars, offset ?? 0)
      : guards.fitResult(outcome.partial.text, limits.maxResultChars, offset ?? 'tail');
  if ('answer' in result) result.answer = text;
  if ('partial' in result) result.partial = { kind: result.partial.kind, text };
  if (truncated) result.truncated = truncated;
  let unread = 0;
  for (const item of child.inbox.values()) if ('text' in item) unread += 1;
  if (unread > 0) result.unreadMessages = unread;
  return result;
}
