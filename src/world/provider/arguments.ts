import type { ToolCall } from '../../core/ports/model.ts';
import type { ScriptedCall } from '../../scenario/schema.ts';

type Arguments = Pick<ToolCall, 'input' | 'arguments'>;

/** How providers give the arguments of a call that has none. */
const NONE: Arguments[] = [{ input: {} }, { arguments: ' ' }, { input: null }, {}];

/** What a script changes in the arguments of one of the core's calls. `place` is that of the call in its turn. */
export function rewritten(input: object, scripted: ScriptedCall, place: number): Arguments {
  const { context, list, offset, wrong, identical } = scripted;
  const whole = { ...input, ...(context && { context }), ...(list && offset && { offset }), ...wrong };
  if (!identical) return { input: whole };
  const { note: _, ...rest }: Record<string, unknown> = whole;
  return list && Object.keys(rest).length === 0 ? (NONE[place % NONE.length] as Arguments) : { input: rest };
}
