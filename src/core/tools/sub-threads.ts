import type { ChildSummary, SendVerdict } from '../results.ts';
import type { Thread } from '../threads/thread.ts';
import { unknownChild } from './admission.ts';
import type { Call } from './call.ts';
import { optionalCount, optionalFlag, requiredText } from './input.ts';

function ownChild({ caller, toolCall }: Call): Thread | undefined {
  return caller.thread.children.get(requiredText(toolCall.input, 'sub_thread_id'));
}

const address = (call: Call, child?: Thread): { callId: string; childId?: string; agent?: string } => ({
  callId: call.id,
  childId: child?.id,
  agent: child?.agent.id,
});

/** The children of a thread that have started. */
export function summarise(parent: Thread): ChildSummary[] {
  const unread = new Set(parent.inbox.unreadChildren);
  return [...parent.children.values()].flatMap((child) => {
    const state = child.leg?.started ? 'running' : child.lastEnding?.outcome.status;
    return state
      ? {
          childId: child.id,
          agent: child.agent.id,
          state,
          unread: unread.has(child.id),
          ...child.resumability,
        }
      : [];
  });
}

export function list(call: Call): void {
  const { thread } = call.caller;
  const all = summarise(thread);
  const from = optionalCount(call.toolCall.input, 'offset') ?? 0;
  let room = thread.scope.runtime.limits.maxResultChars ?? Infinity;
  const children: ChildSummary[] = [];
  for (const child of all.slice(from)) {
    room -= JSON.stringify(child).length + 1;
    if (room < 0 && children.length > 0) break;
    children.push(child);
  }
  const to = from + children.length;
  const truncated = to < all.length ? { from, to, total: all.length } : undefined;
  call.settle({ kind: 'list', status: 'completed', callId: call.id, children, truncated });
}

export function wait(call: Call): void {
  const child = ownChild(call);
  const { input } = call.toolCall;
  const reading = { offset: optionalCount(input, 'offset'), earlier: optionalFlag(input, 'earlier') };
  if (child?.leg) {
    call.follow(child.leg, reading);
    call.boundStart();
    call.boundWait();
  } else if (child?.lastEnding) call.deliver(child, child.lastEnding, reading);
  else call.refuse(unknownChild(call.caller.thread));
}

/** The message goes to the inbox of the leg that is running. It never starts one. */
export function send(call: Call): void {
  const child = ownChild(call);
  const text = requiredText(call.toolCall.input, 'message');
  const answer = (status: SendVerdict): void =>
    call.settle({ kind: 'send', status, ...address(call, child) });
  if (!child) return answer('unknown_child');
  const { leg } = child;
  if (!leg || leg.outcome) return answer('finished');
  const conclude = (stored: boolean): void => {
    if (leg.outcome) return answer('finished');
    child.inbox.addMessage(call.id, text);
    answer(stored && leg.started ? 'delivered' : 'unconfirmed');
  };
  child.inbox.expect(call.id);
  call.act({ kind: 'send', status: 'unconfirmed', ...address(call, child) });
  child.journal.append({ type: 'message', callId: call.id, text });
  const storing = child.journal.flush();
  if (!storing) return conclude(true);
  call.boundWait(child.scope.runtime.limits.startTimeout);
  storing.then(conclude);
}

export function cancel(call: Call): void {
  const child = ownChild(call);
  if (!child) return call.refuse(unknownChild(call.caller.thread));
  const { leg } = child;
  const wasRunning = leg !== undefined && !leg.outcome;
  const result = { kind: 'cancel', status: 'completed', wasRunning, ...address(call, child) } as const;
  if (!wasRunning) return call.settle(result);
  // The caller knows how this leg ended, so it needs no notice in the inbox.
  call.act(result);
  leg.addFollower({ legEnded: () => call.settle(result, leg.id) });
  leg.stop('cancelled');
}
