import { scratchFolder } from '../examples.fixture.ts';
import { parseScenario } from '../load.ts';
import { importTrace } from './import.ts';
import { request, type Sketch, spansOf } from './spans.fixture.ts';

export const { save } = scratchFolder();

/** Imports OTLP text, and reads the result back. `scripts` has each agent's turns by its id. */
export function importText(otlp: string | Uint8Array, traceId?: string) {
  const text = importTrace(save('trace.json', otlp), { traceId });
  const scenario = parseScenario(text, 'imported.yaml');
  return {
    text,
    scenario,
    scripts: Object.fromEntries(scenario.agents.map(({ id, script }) => [id, script])),
  };
}

export const imported = (root: Sketch) => importText(request(spansOf(root)));
