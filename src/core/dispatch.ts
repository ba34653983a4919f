import type { Call } from './call.ts';
import { delegate } from './delegate.ts';
import { InvalidInput } from './input.ts';
import { refusal } from './results.ts';
import { cancel, list, send, wait } from './sub-threads.ts';
import { describeError } from './text.ts';
import type { DelegationTool } from './tool-specs.ts';

const handlers: Record<DelegationTool, (call: Call) => void> = {
  delegate_to_agent: delegate,
  list_sub_threads: list,
  wait_for_sub_thread: wait,
  send_to_sub_thread: send,
  cancel_sub_thread: cancel,
};

/** Never throws: bad arguments and a host's own errors become the call's result. */
export function dispatch(call: Call, tool: DelegationTool): void {
  if (!call.caller.hasAccess) return call.refuse(refusal('refused', 'The caller was stopped.'));
  try {
    handlers[tool](call);
  } catch (error) {
    call.refuse(refusal(error instanceof InvalidInput ? 'invalid_input' : 'refused', describeError(error)));
  }
}
