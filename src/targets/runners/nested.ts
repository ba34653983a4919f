import type { ToolCall } from '../../core/ports/model.ts';
import { type Assignment, agentLoop, type Runner } from '../../core/ports/runner.ts';
import { GUARDED_TOOL, type World } from '../../world/target.ts';

/** Asks for approval as an agent inside a tool does: about a call of its own, which the core's transcript does not have. */
export function nestedRunner(world: World): Runner {
  const loop = agentLoop(world.model);
  const asking =
    ({ callTool, approve, signal }: Assignment): Assignment['callTool'] =>
    async (call: ToolCall) => {
      if (call.name !== GUARDED_TOOL || call.arguments !== undefined) return callTool(call);
      const { approved, reason } = await approve({ ...call, id: `inside ${call.id}` }).finally(() => {
        // The call itself never reaches the core, so nothing would settle it.
        if (signal.aborted)
          world.cannotExpress('"runner: nested" cannot be played if it is stopped as it asks.');
      });
      const refusal = { run: () => ({ text: reason, isError: true }), needsApproval: true };
      return callTool(call, approved ? undefined : refusal, 'settled');
    };
  return { files: true, run: (assignment) => loop.run({ ...assignment, callTool: asking(assignment) }) };
}
