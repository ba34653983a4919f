import { shown } from './input-error.ts';
import type { Agent, Scenario, Turn } from './schema.ts';

/** By then the core would have ended a turn that it could see. */
export const TOO_SLOW_MS = 3_600_000;

export const REMOTE_FAULTS: readonly Turn['fault'][] = ['hang', 'stall', 'error', 'empty', 'blocked'];
export const REMOTE_EVENTS = ['prompt', 'stop', 'drain'];
export const NESTED_EVENTS = ['prompt'];
const REMOTE_LIMITS = ['timeout', 'requestTimeout', 'toolTimeout', 'maxWait', 'maxTreeModelCalls'];

function eventBeyond({ events = [] }: Scenario, allowed: string[]): string | undefined {
  const event = events.find((each) => !allowed.includes(each.do));
  return event && `"do: ${event.do}"`;
}

function keyBeyond(section: string, keys: object | undefined, allowed: string[]): string | undefined {
  const key = Object.keys(keys ?? {}).find((each) => !allowed.includes(each));
  return key && `"${section}.${key}"`;
}

function scriptBeyondRemote({ id, script }: Agent): string | undefined {
  const place = `in the script of ${shown(id)}`;
  const fault = script.find((turn) => turn.fault && !REMOTE_FAULTS.includes(turn.fault))?.fault;
  if (script.some(({ calls }) => calls)) return `"calls" ${place}`;
  if (fault) return `"fault: ${fault}" ${place}`;
  const isTooSlow = script.some(({ takes = 0 }) => takes >= TOO_SLOW_MS);
  return isTooSlow ? `"takes" of an hour or more ${place}` : undefined;
}

/** The core sees little of what a remote runner does on the way, so it is judged only in some kinds of trouble. */
function beyondRemote(scenario: Scenario): string | undefined {
  const { agents, limits, host, model, store } = scenario;
  const remote = agents.filter(({ runner }) => runner === 'remote');
  if (remote[0] === agents[0]) return 'the top agent';
  if (model || store) return model ? '"model"' : '"store"';
  const calls = agents.flatMap(({ script }) => script.flatMap((turn) => turn.calls ?? []));
  // A drain abandons such a runner, so its count never comes.
  const isStubborn = remote.some(({ script }) => script.some(({ ignoresCancel }) => ignoresCancel));
  if (isStubborn && limits?.maxTreeModelCalls && scenario.events?.some((event) => event.do === 'drain'))
    return '"ignoresCancel", "limits.maxTreeModelCalls" and a drain together';
  if (calls.some(({ send }) => send)) return '"send"';
  if (calls.some(({ start }) => start?.fault)) return '"start.fault"';
  return (
    keyBeyond('limits', limits, REMOTE_LIMITS) ??
    keyBeyond('host', host, ['budgets']) ??
    eventBeyond(scenario, REMOTE_EVENTS) ??
    remote.map(scriptBeyondRemote).find(Boolean)
  );
}

/** The judge knows of no rule by which a question that belongs to no call is stored, or passes to another host. */
const beyondNested = (scenario: Scenario): string | undefined =>
  scenario.store
    ? '"store"'
    : scenario.host?.approver === false
      ? '"host.approver"'
      : eventBeyond(scenario, NESTED_EVENTS);

/** Names the first key that cannot be played beside one of the scenario's runners. */
export function beyondRunners(scenario: Scenario): string | undefined {
  for (const kind of new Set(scenario.agents.map(({ runner }) => runner))) {
    const key = kind === 'remote' ? beyondRemote(scenario) : kind === 'nested' && beyondNested(scenario);
    if (key) return `"runner: ${kind}" cannot be played with ${key}.`;
  }
  return undefined;
}
