import type { ToolStatus } from '../ports/events.ts';
import { readToolOutput } from '../ports/intake.ts';
import type { Tool, ToolCall, ToolMessage } from '../ports/model.ts';
import { INTERRUPTED, type Slot, toolMessage } from '../storage/transcript.ts';
import { clip, describeError } from '../text.ts';
import { after, Countdown, type Timer } from '../time.ts';
import { revoked } from './revoked.ts';
import type { Work } from './work.ts';

const TIMED_OUT = 'The tool did not answer in time and was told to stop. Its outcome is unknown.';

const NOT_RUN = 'The tool was not run, because its call could not be stored. It is safe to try again later.';

const STOPPED = 'The tool was not run, because the work was stopped first.';

const NO_TIME = 'The tool was not run, because this round has no time left. Answer now with what you have.';

function noSuchTool({ thread }: Work, { name }: ToolCall): string {
  const names = thread.toolSpecs.map((spec) => spec.name).join(', ') || 'none';
  return `There is no tool named ${JSON.stringify(clip(name, 80))}. Your tools: ${clip(names, 700)}.`;
}

/** Runs an ordinary tool once it has a slot and its call is stored. It stays an operation of the thread until it really ends. */
export function runTool(
  work: Work,
  toolCall: ToolCall,
  tool: Tool | undefined,
  slot?: Slot,
): Promise<ToolMessage> {
  const { thread } = work;
  const { limits } = thread.scope.runtime;
  // The top agent keeps half of its round's reserve for its answer.
  const usableMs = (): number => (limits.handOverReserve ? work.usableMs(0.5) : Infinity);
  return new Promise((resolve) => {
    let controller: AbortController | undefined;
    let countdown: Countdown | undefined;
    let reserveTimer: Timer;
    let settled = false;
    let hasSlot = false;
    const settle = (status: ToolStatus, text: string, native?: unknown, abort = false): void => {
      if (settled) return;
      settled = true;
      countdown?.cancel();
      clearTimeout(reserveTimer);
      work.offRevoke(interrupt);
      const message = toolMessage(toolCall, text, status !== 'completed');
      if (native !== undefined) message.native = native;
      if (status === 'suspended') thread.transcript.suspend(slot);
      else thread.transcript.addResult(slot, message);
      work.emit({ type: 'tool:ended', toolCall, status, text });
      resolve(message);
      if (abort) controller?.abort(revoked);
      if (hasSlot) work.toolSlots.release();
    };
    const cutOff = (status: ToolStatus, text: string): void => settle(status, text, undefined, true);
    const runOutOfTime = (): void =>
      controller ? cutOff('timed_out', TIMED_OUT) : cutOff('not_run', NO_TIME);
    const interrupt = (): void => cutOff('cancelled', controller ? INTERRUPTED : STOPPED);
    const run = async (stored: boolean): Promise<void> => {
      if (settled) return;
      if (!work.hasAccess) return interrupt();
      if (!tool) return settle('failed', noSuchTool(work, toolCall));
      // A call with broken arguments gets only a stand-in, and trying it again later would not help.
      if (!stored && toolCall.arguments === undefined) return settle('not_run', NOT_RUN);
      if (usableMs() <= 0) return runOutOfTime();
      controller = new AbortController();
      countdown = new Countdown(limits.toolTimeout, runOutOfTime);
      thread.beginOperation();
      thread.scope.effects.begin();
      try {
        const call = work.located({ toolCallId: toolCall.id, signal: controller.signal });
        const { text, isError, native, suspended } = readToolOutput(await tool.run(toolCall.input, call));
        settle(suspended ? 'suspended' : isError ? 'failed' : 'completed', text, native);
      } catch (error) {
        settle('failed', `The tool failed: ${describeError(error)}`);
      } finally {
        thread.scope.effects.end();
        thread.endOperation();
      }
    };
    reserveTimer = after(Math.max(0, usableMs()), runOutOfTime);
    work.onRevoke(interrupt);
    work.emit({ type: 'tool:started', toolCall });
    work.toolSlots.take(() => {
      hasSlot = !settled && work.hasAccess;
      if (hasSlot) thread.journal.beforeEffect(run);
      else work.toolSlots.release();
    });
  });
}
