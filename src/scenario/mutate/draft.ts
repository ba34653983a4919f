import { type Limits, OptionError, resolveLimits } from '../../core/limits.ts';
import { clashIn } from '../call.ts';
import { type Feature, featuresOf } from '../features.ts';
import { asksTooMuch, type Repertoire } from '../generate/repertoire.ts';
import { brokenReference } from '../references.ts';
import { beyondRunners } from '../runners.ts';
import type { Agent, Scenario, ScriptedCall, Turn } from '../schema.ts';
import type { Chance, Donors } from './donors.ts';
import type { Landmarks, Visit, Window } from './landmarks.ts';

/** What mutations draw on. */
export interface Means {
  random: Chance;
  repertoire: Repertoire;
  donors: Donors;
  /** In how many runs this event, call or status has fallen into a window of this kind. */
  timesSeen(what: string, window: Window): number;
}

/** Whether it changed anything. */
export type Mutation = (draft: Draft) => boolean;

const WINDOWS_COMPARED = 4;

export const callsOf = ({ script }: Pick<Agent, 'script'>): ScriptedCall[] =>
  script.flatMap(({ calls = [] }) => calls);

export const launches = ({ delegate, resume }: ScriptedCall): boolean => (delegate ?? resume) !== undefined;

function areValid(limits: Scenario['limits']): boolean {
  try {
    return Boolean(resolveLimits(limits));
  } catch (error) {
    if (error instanceof OptionError) return false;
    throw error;
  }
}

/** A scenario that is being mutated. Turns, calls and settings are shared with the original, so they are replaced. */
export class Draft {
  readonly scenario: Scenario;
  readonly landmarks: Landmarks;
  readonly means: Means;
  readonly random: Chance;
  /** Where parts are borrowed from. */
  donors: Donors;
  private readonly labels: Set<string | undefined>;

  constructor(original: Scenario, landmarks: Landmarks, means: Means) {
    this.landmarks = landmarks;
    this.means = means;
    this.donors = means.donors;
    this.random = means.random;
    const agents = original.agents.map((agent) => ({ ...agent, script: agent.script.slice() }));
    this.scenario = { ...original, agents };
    this.labels = new Set();
    for (const agent of agents) for (const call of callsOf(agent)) this.labels.add(call.as);
  }

  get top(): Agent {
    return this.scenario.agents[0] as Agent;
  }

  agent(id: string): Agent {
    return this.scenario.agents.find((agent) => agent.id === id) ?? this.top;
  }

  can(feature: Feature): boolean {
    return !this.means.repertoire.lacks?.includes(feature);
  }

  hasLabel(label: string): boolean {
    return this.labels.has(label);
  }

  newLabel(): string {
    let number = this.labels.size;
    while (this.labels.has(`c${number}`)) number++;
    this.labels.add(`c${number}`);
    return `c${number}`;
  }

  /** Sets a limit, if the target follows it. */
  limit(name: keyof Limits, value: number | null): boolean {
    const { scenario, means } = this;
    const limits = { ...scenario.limits, [name]: value };
    if (means.repertoire.program?.follows.includes(name) === false || !areValid(limits)) return false;
    scenario.limits = limits;
    return true;
  }

  /** Adds to about this share of the turns what `change` gives. */
  changeTurns(share: number, change: (turn: Turn, isTop: boolean) => Turn | false): boolean {
    let changed = false;
    for (const agent of this.scenario.agents) {
      agent.script.forEach((turn, index) => {
        const added = this.random.chance(share) && change(turn, agent === this.top);
        if (added) [agent.script[index], changed] = [{ ...turn, ...added }, true];
      });
    }
    return changed;
  }

  changeCalls(share: number, change: (call: ScriptedCall) => ScriptedCall | false): boolean {
    return this.changeTurns(1, ({ calls = [] }) => {
      const added = calls.map((call) => this.random.chance(share) && change(call));
      return added.some(Boolean) && { calls: calls.map((call, index) => ({ ...call, ...added[index] })) };
    });
  }

  /** Of a few windows, the one that `what` has fallen into least often. */
  windowFor(what: string, windows = this.landmarks.windows): Window | undefined {
    let best: Window | undefined;
    for (let count = 0; count < WINDOWS_COMPARED && windows.length > 0; count++) {
      const window = this.random.pick(windows);
      if (!best || this.means.timesSeen(what, window) < this.means.timesSeen(what, best)) best = window;
    }
    return best;
  }

  /** Mostly well inside, and otherwise at an edge, where it ties with the window's own beginning or end. */
  momentIn({ fromMs, toMs }: Window): number {
    const middleMs = fromMs + Math.min(1000, Math.ceil((toMs - fromMs) / 2));
    return this.random.pick([middleMs, middleMs, middleMs, Math.max(fromMs, toMs - 1), fromMs, toMs]);
  }

  /** A turn that the run came to, so that a change there has an effect. */
  someVisit(): Pick<Visit, 'agent' | 'index'> {
    if (this.landmarks.turns.length > 0) return this.random.pick(this.landmarks.turns);
    const agent = this.random.pick(this.scenario.agents);
    const place = () => this.random.below(agent.script.length);
    // A child comes to its later turns only if it is resumed.
    return { agent: agent.id, index: agent === this.top ? place() : Math.min(place(), place()) };
  }

  /** Past its end a script answers, so those answers are written out first. */
  insert({ script }: Agent, index: number, ...turns: Turn[]): void {
    while (script.length < index) script.push({});
    script.splice(index, 0, ...turns);
  }

  /** The mutant, unless it is invalid or asks something that the target or its own runners cannot do. */
  finish(): Scenario | undefined {
    const { scenario, means } = this;
    const { schedule } = scenario;
    if (!areValid(scenario.limits) || asksTooMuch(scenario, means.repertoire)) return undefined;
    if (beyondRunners(scenario) || scenario.agents.flatMap(callsOf).some(clashIn)) return undefined;
    if (means.repertoire.lacks?.length && ![...featuresOf(scenario)].every((used) => this.can(used)))
      return undefined;
    if (schedule) scenario.schedule = { ...schedule };
    for (;;) {
      const [section, key] = brokenReference(scenario, undefined)?.path ?? [];
      if (section !== 'schedule') return section === undefined ? scenario : undefined;
      // The call that this choice was about has moved or gone.
      delete scenario.schedule?.[key as string];
    }
  }
}
