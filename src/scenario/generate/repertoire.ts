import type { Limits } from '../../core/limits.ts';
import type { Feature } from '../features.ts';
import type { Scenario } from '../schema.ts';

export const TOP_ID = 'lead';
const CHILD_IDS = ['worker', 'helper', 'scout'];

/** What a target can play. Generated scenarios keep to it, and an empty one stands for the core. */
export interface Repertoire {
  /** What it cannot express. */
  lacks?: readonly Feature[];
  /** Scenario agents that have a player of their own, and so must get their share of the tasks. */
  roles?: readonly string[];
  /** The agents that have no ordinary tool. */
  toolless?: readonly string[];
  /** Set for anything but the core. It is spared what no program on a framework could be asked to survive. */
  program?: Program;
}

export interface Program {
  /** The limits that it takes from a scenario. Its other bounds are its own. */
  follows: readonly (keyof Limits)[];
  /** Its own bounds, as far as it promises them. */
  promised: Partial<Limits>;
  /** Which child can delegate to which. */
  nests: readonly (readonly [parent: string, child: string])[];
  /** Those children can follow up their own, as the top agent can. */
  followsUpBelow: boolean;
  /** It asks for its replies as streams. */
  streams: boolean;
  /** A turn can hold a delegation beside other calls. */
  parallel: boolean;
  /** The model can ask for an agent that does not exist. */
  madeUpNames: boolean;
  /** It soon ends a child that loops for ever. Otherwise each such run takes seconds. */
  endsLoops: boolean;
}

/** It is the core with its own loop, which can play everything. */
export const isPlainCore = ({ lacks = [] }: Repertoire): boolean => !lacks.includes('plugins');

export const childIdsOf = ({ roles = [] }: Repertoire): string[] =>
  [...new Set([...CHILD_IDS, ...roles])].filter((id) => id !== TOP_ID);

/** Whether a scenario asks too much of a program, in a way that playing it would not show as `unsupported`. */
export function asksTooMuch({ agents }: Scenario, { program }: Repertoire): boolean {
  if (!program) return false;
  const [top, ...children] = agents;
  let turns = 0;
  for (const { calls = [], repeat = 1, fault } of top?.script ?? []) {
    // A framework may run the whole calls of such a reply, and then end the round.
    if (fault === 'cut-calls' && calls.length > 1) return true;
    turns = calls.length === 0 ? 0 : turns + (repeat === 'forever' ? Infinity : repeat);
    if (turns >= (program.promised.maxModelCalls ?? Infinity)) return true;
  }
  const asked = agents.flatMap(({ script }) => script.flatMap(({ calls = [] }) => calls));
  return (
    !program.madeUpNames &&
    asked.some(({ delegate }) => delegate !== undefined && !children.some(({ id }) => id === delegate))
  );
}
