import type { History } from '../../history/history.ts';

/** What a rehearsal showed of the agent that plays one role. */
export interface Habit {
  /** A delegation to it started a child. */
  starts: boolean;
  /** Its requests offer tools, so one that offers none is not its own. */
  hasTools: boolean;
  /** Its delegation returns a receipt, and it works on in the background. */
  background: boolean;
  /** The wording of each request that held its task, and whose answer was not its result. */
  sideCalls: string[];
  /** The result that told of its answer. */
  success: string;
}

const unknown: Habit = { starts: false, hasTools: false, background: false, sideCalls: [], success: '' };

/** The role that stands for every agent with no player of its own. */
export const ANY_ROLE = 'worker';

/** What the world has learnt of a target. */
export class Habits {
  topHasTools = false;
  /** How many tasks go into a tool's list. One that all goes to one child is no list of tasks. */
  lists: 'several' | 'single' | 'one child' = 'single';
  /** In the rehearsal of a list: the tasks that have reached a model. */
  tasksRead: Set<number> | undefined;
  /** The delegation that `ANY_ROLE` was learnt from. */
  rehearsal: History | undefined;
  /** In a rehearsal: the wording of each request that began work on a task, by its model call's id or else a negative one. */
  openings: Map<number, string> | undefined;
  readonly roles = new Map<string, Habit>();

  of(agent: string): Habit {
    return this.roles.get(agent) ?? this.roles.get(ANY_ROLE) ?? unknown;
  }
}
