import type { Message, ToolCall } from '../../core/ports/model.ts';
import type { Assignment } from '../../core/ports/runner.ts';
import type { HookStep } from '../../history/verbatim.ts';
import { findCall } from '../provider/calls.ts';
import type { Process } from './process.ts';

/** Where a runner with hooks tells what it does in one round or leg. */
export interface HookLog {
  /** For a tool to put in its result, and a hook to take out. */
  newSecret(): string;
  /** Call it while the transcript is still as it was. */
  revised(messages: readonly Message[], isLate: boolean): void;
  kept(name: string, value: string): void;
  /** Until its tool has suspended, nobody knows that this call needs approval. Gives the function to call then. */
  suspends(call: ToolCall): () => void;
}

export function createHookLog(process: Process, assignment: Assignment): HookLog {
  const { stage } = process;
  const { verbatim } = stage.history;
  const { childId = '', messages, values, above, budget } = assignment;
  const steps = verbatim?.hooks ?? [];
  if (verbatim) verbatim.hooks = steps;
  const thread = stage.callsByTargetId.get(childId)?.child ?? null;
  const now = () => ({ at: stage.meanwhile(), thread });
  const note = (step: HookStep): void => void (process.alive && steps.push(step));
  note({
    ...now(),
    did: 'begin',
    messages: [...messages],
    values: Object.fromEntries(values),
    above: above.length,
    budget,
  });
  return {
    newSecret() {
      const secret = `key ${steps.length}`;
      note({ ...now(), did: 'hide', secret });
      return secret;
    },
    revised: (revised, isLate) =>
      note({ ...now(), did: 'revise', before: [...messages], messages: revised, isLate }),
    kept: (name, value) => note({ ...now(), did: 'keep', name, value }),
    suspends({ id, input }) {
      const call = findCall(stage, id, input);
      if (call) call.asks = undefined;
      return () => {
        if (call) call.asks = [];
      };
    },
  };
}
