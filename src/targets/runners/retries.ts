import type { Model, Reply } from '../../core/ports/model.ts';
import { isContextFull, isFileRefused } from '../../core/ports/provider-errors.ts';
import type { Assignment, Runner } from '../../core/ports/runner.ts';
import type { World } from '../../world/target.ts';

const MOST_TRIES = 6;

/** The provider has refused what the request holds. */
const isHopeless = (error: unknown): boolean => isContextFull(error) || isFileRefused(error);

async function withRetries({ callModel, signal }: Assignment, model: Model): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    try {
      return await callModel(model);
    } catch (error) {
      const isFinal = signal.aborted || Object(error).name === 'AbortError' || isHopeless(error);
      if (isFinal || tries === MOST_TRIES) throw error;
    }
  }
}

/** Makes a failed model call again, and goes on after a turn with its tools off, as one does that needs a final call. */
export const retryingRunner = (world: World): Runner => ({
  files: true,
  async run(assignment) {
    const { callTool, reopenWaiting } = assignment;
    const { streaming } = world.model;
    let hadTools = true;
    const call: Model['call'] = (request) => {
      hadTools = request.toolChoice === 'auto';
      return world.provider(request, streaming);
    };
    await Promise.all(reopenWaiting().map((each) => callTool(each, undefined, 'needed')));
    for (;;) {
      const { text = '', toolCalls = [] } = await withRetries(assignment, { streaming, call });
      if (toolCalls.length === 0 && hadTools) return text;
      await Promise.all(toolCalls.map((each) => callTool(each)));
    }
  },
});
