import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ToolSpec } from '../../core/ports/model.ts';
import { withEngine } from '../../sim/engine.ts';
import { receiverOf, SELECTOR } from '../../targets/delegation.ts';
import { everyFieldOf, wordsOf } from '../../targets/tool-spec.ts';
import { play } from '../../world/play.ts';
import { rehearsalOf } from '../../world/rehearsal/rehearsal.ts';
import type { Target, World } from '../../world/target.ts';
import type { Launch } from '../child.ts';
import { dispatchersIn } from '../dialect.ts';
import { pythonTarget } from '../target.ts';

const SOUNDS_LIKE_AN_AGENT =
  /\b((sub)?agents?|delegat\w+|ask|consult|hands?|spawn\w*|research\w*|assistant|specialist|expert|worker|analyst|writer|reviewer)\b/;

/** The tools in a target's first request that has any. The model never replies to it, so no tool is called. */
export async function firstTools(targetText: string, launch: Omit<Launch, 'source'>): Promise<ToolSpec[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'handback-'));
  const source = join(scratch, 'target.py');
  let offered: ToolSpec[] | undefined;
  const listening = (world: World): World => ({
    ...world,
    provider(request, streaming) {
      if (request.tools.length === 0) return world.provider(request, streaming);
      offered ??= [...request.tools];
      world.cannotJudge('The first request has been seen.');
      return new Promise(() => {});
    },
  });
  try {
    writeFileSync(source, targetText);
    const loaded = await pythonTarget({ ...launch, source });
    const target: Target = {
      ...loaded,
      phrase: () => undefined,
      start: (world) => loaded.start(listening(world)),
    };
    const { history } = await withEngine((engine) => play(engine, rehearsalOf('child'), target, { seed: 1 }));
    if (!offered) throw new Error(history.inconclusive ?? 'It offered its model no tools.');
    return offered;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The names that `sub_agents` could take, by what the tools say of themselves. */
export function likelySubAgents(offered: readonly ToolSpec[]): string[] {
  // Every deep agent has this one, whatever its author wrote.
  const isOwn = (name: string): boolean => name !== 'general-purpose';
  const named = dispatchersIn(offered).flatMap(({ subAgents }) => subAgents);
  if (named.length > 0) return [...named.filter(isOwn), ...named.filter((name) => !isOwn(name))];
  return offered.flatMap((tool) => {
    const words = wordsOf(`${tool.name} ${tool.description}`).join(' ');
    if (!receiverOf(tool) && !SOUNDS_LIKE_AN_AGENT.test(words)) return [];
    const selector = everyFieldOf(tool).find(
      ({ name, choices }) => SELECTOR.test(name) && choices.length > 0,
    );
    return selector ? selector.choices.map(String) : tool.name;
  });
}
