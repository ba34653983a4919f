import type { Agent, ScriptedCall, Turn } from '../schema.ts';
import { callsOf, type Draft, type Mutation } from './draft.ts';
import type { Child } from './landmarks.ts';

const FOLLOW_UPS = ['resume', 'resume', 'resume', 'wait', 'wait', 'send', 'send', 'cancel', 'list'] as const;
type FollowUp = (typeof FOLLOW_UPS)[number];

const DURATIONS = [1000, 1000, 1000, 100, 3000, 10_000];
const MOST_AGENTS = 5;

function followUpVerb(draft: Draft, agent: Agent): FollowUp | undefined {
  if (draft.means.repertoire.program?.followsUpBelow === false && agent !== draft.top) return undefined;
  return draft.random.pick(FOLLOW_UPS.filter((verb) => draft.can(verb)));
}

/** A resumed child goes on past its answer, so it is given something to do there. */
function giveMoreToDo(draft: Draft, id: string): void {
  const agent = draft.agent(id);
  if (agent === draft.top || agent.script.length > 6) return;
  if (agent.script.at(-1)?.calls || agent.script.length === 0) agent.script.push({});
  const { length } = agent.script;
  agent.script.push({ takes: draft.random.pick(DURATIONS) });
  const turn = newTurn(draft, agent, length, false);
  if (turn) draft.insert(agent, length, turn);
}

function followUp(draft: Draft, verb: FollowUp, label: string, agent: string, deepens = true): ScriptedCall {
  if (verb === 'resume' && deepens && draft.random.chance(0.5)) giveMoreToDo(draft, agent);
  return verb === 'list' ? { list: true } : { [verb]: label };
}

/** The core takes any tree. A program is only asked for what the scenario asks of it already. */
function delegation(draft: Draft, agent: Agent): ScriptedCall | undefined {
  const { scenario, random, means } = draft;
  const { program, toolless = [] } = means.repertoire;
  const others = scenario.agents.slice(1).filter((other) => other !== agent);
  let id: string | undefined;
  if (program || (agent !== draft.top && !draft.can('nesting')))
    id = random.pick(callsOf(agent).flatMap(({ delegate }) => delegate ?? []));
  else if (others.length > 0 && (scenario.agents.length >= MOST_AGENTS || random.chance(0.6)))
    id = random.pick(others).id;
  else {
    id = draft.newLabel().replace('c', 'extra');
    if (scenario.agents.some((other) => other.id === id)) return undefined;
    const work = { calls: [{ tool: 'search', takes: random.pick(DURATIONS) }] };
    const script = [...(toolless.length === 0 ? [work] : []), { takes: random.pick(DURATIONS) }];
    scenario.agents.push({ id, script });
  }
  return id === undefined ? undefined : { delegate: id, as: draft.newLabel() };
}

function newCall(draft: Draft, agent: Agent, index: number, deepens: boolean): ScriptedCall | undefined {
  const { random, means } = draft;
  const earlier = callsOf({ script: agent.script.slice(0, index) });
  const child = random.pick(earlier.filter(({ delegate, as }) => delegate !== undefined && as));
  const verb = child && random.chance(0.65) && followUpVerb(draft, agent);
  if (verb) return followUp(draft, verb, child.as as string, child.delegate as string, deepens);
  if (random.chance(agent === draft.top ? 0.85 : 0.55)) return delegation(draft, agent);
  const { program, toolless = [] } = means.repertoire;
  const own = callsOf(agent).find(({ tool }) => tool)?.tool;
  const tool = own ?? (program || toolless.length > 0 ? undefined : 'search');
  return tool === undefined ? undefined : { tool, takes: random.pick(DURATIONS) };
}

function newTurn(draft: Draft, agent: Agent, index: number, deepens = true): Turn | undefined {
  const call = newCall(draft, agent, index, deepens);
  return call && { takes: draft.random.pick(DURATIONS), calls: [call] };
}

/** Gives an agent one or two new turns, which are mostly about the children that it has by then. */
export function addTurnsAt(draft: Draft, agent: Agent, index: number): boolean {
  const { length } = agent.script;
  for (let count = draft.random.pick([1, 1, 2]); count > 0; count--) {
    const turn = newTurn(draft, agent, index);
    if (turn) draft.insert(agent, index, turn);
  }
  return agent.script.length > length;
}

export const addTurns: Mutation = (draft) => {
  const { agent: id, index } = draft.someVisit();
  const agent = draft.agent(id);
  return addTurnsAt(draft, agent, agent.script[index]?.calls ? index + 1 : index);
};

export const addCall: Mutation = (draft) => {
  const { agent: id, index } = draft.someVisit();
  const agent = draft.agent(id);
  const turn = agent.script[index];
  if (!turn?.calls || turn.repeat || draft.means.repertoire.program?.parallel === false) return false;
  const call = newCall(draft, agent, index, true);
  if (call) agent.script[index] = { ...turn, calls: [...turn.calls, call] };
  return call !== undefined;
};

export const dropTurn: Mutation = (draft) => {
  const { agent, index } = draft.someVisit();
  return draft.agent(agent).script.splice(index, 1).length > 0;
};

/** The turn of a child's parent that can make a call at `ms`. One that is still waiting is made to hand over. */
function freeTurn(draft: Draft, { asked, parentTurns }: Child, ms: number) {
  const free = parentTurns.findLast((turn) => turn.index > asked.index && turn.ms <= ms);
  if (free) return free;
  const waitMs = Math.min(1000, Math.floor((ms - asked.ms) / 2));
  return draft.limit('maxWait', waitMs) ? { index: asked.index + 1, ms: asked.ms + waitMs } : undefined;
}

/** A parent resumes, awaits, messages or cancels a child, at a chosen moment of that child's life. */
export const aimCall: Mutation = (draft) => {
  const verb = followUpVerb(draft, draft.top);
  const windows = draft.landmarks.windows.filter(({ child }) => child?.label);
  const window = verb && draft.windowFor(verb, windows);
  if (!verb || !window?.child?.label) return false;
  const { child } = window;
  const parent = draft.agent(child.asked.agent);
  const ms = draft.momentIn(window);
  const turn = followUpVerb(draft, parent) && freeTurn(draft, child, ms);
  if (!turn) return false;
  const calls = [followUp(draft, verb, window.child.label, child.agent)];
  draft.insert(parent, turn.index, { takes: ms - turn.ms, calls });
  if (draft.random.chance(0.5)) addTurnsAt(draft, parent, turn.index + 1);
  return true;
};

/** All that the top agent does is done by a child instead, so that each agent is one level deeper. */
export const pushDown: Mutation = (draft) => {
  const { scenario, top, means } = draft;
  const id = draft.newLabel().replace('c', 'middle');
  const isTaken = scenario.agents.some((agent) => agent.id === id);
  if (means.repertoire.program || !draft.can('nesting') || isTaken) return false;
  const label = draft.newLabel();
  scenario.agents.push({ id, script: top.script });
  const again = { takes: 0, calls: [draft.can('resume') ? { resume: label } : { wait: label }] };
  const rounds = (scenario.events ?? []).filter((event) => event.do === 'prompt');
  top.script = [{ takes: 0, calls: [{ delegate: id, as: label }] }, ...rounds.flatMap(() => [again, {}])];
  return true;
};
