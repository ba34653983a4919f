import { featuresOf } from '../features.ts';
import { asksTooMuch, childIdsOf, type Repertoire, TOP_ID } from '../generate/repertoire.ts';
import type { Agent, Scenario, ScriptedCall } from '../schema.ts';
import type { Chance } from './donors.ts';
import { callsOf } from './draft.ts';

const MOST_REPEATS = 12;
const MOST_CALLS = 40;
const MOST_CHARACTERS = 150_000;

/** Whether the generator could have asked this of the agent. */
function suits(agent: Agent, ids: string[], { toolless = [], program }: Repertoire): boolean {
  const calls = callsOf(agent);
  if (toolless.includes(agent.id) && calls.some(({ tool }) => tool)) return false;
  if (!program) return true;
  const isTop = agent.id === TOP_ID;
  const reaches = (child: string) =>
    isTop || (ids.includes(child) && program.nests.some(([from, to]) => from === agent.id && to === child));
  return (
    calls.every(({ delegate }) => delegate === undefined || reaches(delegate)) &&
    calls.every(({ fault }) => !(isTop && fault === 'hang')) &&
    (isTop ? [...agent.script, ...calls] : agent.script).every(({ ignoresCancel }) => !ignoresCancel) &&
    agent.script.every(({ calls = [] }) => program.parallel || calls.length < 2)
  );
}

/**
 * A written scenario as a place for the search to start from: short, with a label on each delegation, and played
 * by agents that the target is known to have. Undefined if it is large, or beyond the repertoire.
 */
export function recast(written: Scenario, repertoire: Repertoire, random: Chance): Scenario | undefined {
  const { about, expect, control, schedule, agents, ...rest } = written;
  const calls = agents.flatMap(callsOf);
  const parts = [...calls, ...agents.flatMap(({ script }) => script), ...(rest.events ?? [])];
  if (calls.reduce((sum, { count = 1 }) => sum + count, 0) > MOST_CALLS) return undefined;
  if (parts.some(({ size = 0 }) => size > MOST_CHARACTERS)) return undefined;
  const { program, toolless = [], lacks = [] } = repertoire;
  const free = childIdsOf(repertoire);
  const needsIds = program !== undefined || toolless.length > 0;
  if (needsIds && agents.length > free.length + 1) return undefined;
  const idOf = (index: number) =>
    index === 0 ? TOP_ID : (free.splice(random.below(free.length), 1)[0] as string);
  const ids = new Map(agents.map(({ id }, index) => [id, needsIds ? idOf(index) : id]));

  let labels = 0;
  const called = (call: ScriptedCall): ScriptedCall =>
    call.delegate === undefined
      ? call
      : { ...call, delegate: ids.get(call.delegate) ?? call.delegate, as: call.as ?? `child${++labels}` };
  const cast = agents.map((agent) => ({
    ...agent,
    id: ids.get(agent.id) as string,
    ...(agent.delegates && { delegates: agent.delegates.map((id) => ids.get(id) ?? id) }),
    script: agent.script.map((turn) => ({
      ...turn,
      ...(turn.calls && { calls: turn.calls.map(called) }),
      ...(turn.repeat && { repeat: Math.min(MOST_REPEATS, Number(turn.repeat) || MOST_REPEATS) }),
    })),
  }));
  const scenario = { ...rest, agents: cast };
  const used = featuresOf(scenario);
  const isPlayable =
    !lacks.some((feature) => used.has(feature)) &&
    !asksTooMuch(scenario, repertoire) &&
    cast.every((agent) => suits(agent, [...ids.values()], repertoire));
  return isPlayable ? scenario : undefined;
}
