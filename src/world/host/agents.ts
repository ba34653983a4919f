import type { World } from '../target.ts';
import type { Process } from './process.ts';

/** The agents of a host that starts now. The history notes when the first host lacked each of the others. */
export function deployedAgents({ stage, alive }: Process): World['agents'] {
  const { scenario, history, sim } = stage;
  const removed = scenario.agents
    .filter(({ removedAt = Infinity }) => removedAt <= sim.now)
    .map(({ id }) => id);
  for (const agent of history.agents) if (alive && removed.includes(agent.id)) agent.removed ??= stage.now();
  return scenario.agents
    .filter(({ id }) => !removed.includes(id))
    .map(({ id, name = id, maxModelCalls = null, delegates, runner }) => ({
      id,
      name,
      maxModelCalls,
      delegates: delegates?.filter((other) => !removed.includes(other)),
      runner,
    }));
}
