import type { Agent, Scenario, ScriptedCall, Turn } from '../schema.ts';
import { Cast, type Role } from './cast.ts';
import { lastActiveMs, neverEnded, type Run, type TracedCall } from './runs.ts';
import { byStart, SLACK_MS, type Span } from './span.ts';
import { type CallWriter, joinLegs, turnsOf } from './turns.ts';

/** How long a caller waited for a child, and how that wait ended. */
export interface Wait {
  ms: number;
  byTop: boolean;
  end: 'answered' | 'went-on' | 'gave-up';
}

export interface Scripts {
  agents: Agent[];
  notes: Map<Agent | Turn, string[]>;
  waits: Wait[];
  host: Scenario['host'];
}

const coreVerbs = new Map<string, 'resume' | 'wait' | 'send' | 'cancel' | 'list'>([
  ['delegate_to_agent', 'resume'],
  ['wait_for_sub_thread', 'wait'],
  ['send_to_sub_thread', 'send'],
  ['cancel_sub_thread', 'cancel'],
  ['list_sub_threads', 'list'],
]);

const startFaults = new Map<unknown, NonNullable<ScriptedCall['start']>['fault']>([
  ['refused', 'refuse'],
  ['start_failed', 'error'],
  ['start_unconfirmed', 'hang'],
  ['timed_out', 'hang'],
  ['cancelled', 'hang'],
]);

function toolCall({ name, endMs, failure, core }: Span, issuedMs: number): ScriptedCall {
  // The core keeps these names for its own tools.
  const tool = coreVerbs.has(name) ? `traced_${name}` : name;
  if (endMs === Number.POSITIVE_INFINITY || core?.status === 'timed_out') return { tool, fault: 'hang' };
  const takes = Math.max(0, endMs - issuedMs);
  if (failure === 'cut-off') return { tool, takes: takes + 1 };
  return { tool, takes: takes || undefined, fault: failure && 'error' };
}

/** Why a call that Handback traced started no child, where its limits do not explain it. */
function failedStart({ core, endMs }: Span, issuedMs: number): ScriptedCall {
  if (core?.reason === 'invalid_input') return { maxModelCalls: -1 };
  const fault = startFaults.get(core?.reason ?? core?.status);
  const takes = fault === 'hang' || !Number.isFinite(endMs) ? 0 : Math.max(0, endMs - issuedMs);
  return fault ? { start: { takes: takes || undefined, fault } } : {};
}

function startOf({ span }: Run, call: Span, issuedMs: number): ScriptedCall['start'] {
  const gapMs = Math.max(0, span.startMs - issuedMs);
  const takes = gapMs > SLACK_MS || call.core?.status === 'start_unconfirmed' ? gapMs : undefined;
  if (span.core?.reason === 'interrupted') return { takes, fault: 'die' };
  return takes ? { takes } : undefined;
}

/** The budget that ended a leg. Its last model call was the wrap-up. */
const spentBudget = ({ span: { core }, models }: Run): number | undefined =>
  core?.status === 'budget_exhausted' && core.reason === 'leg' && models.length > 1
    ? models.length - 1
    : undefined;

/** The scripts of the top agent, from its rounds, and of every agent below it. */
export function scriptsOf(rounds: Run[], runs: Run[]): Scripts {
  const coreCalls = runs.flatMap(({ calls }) => calls).filter(({ span }) => span.core);
  const refused = (reason: string) => coreCalls.filter(({ span }) => span.core?.reason === reason);
  const callsByChild = new Map<unknown, TracedCall[]>();
  for (const call of coreCalls.sort((a, b) => byStart(a.span, b.span))) {
    const id = call.span.core?.childId;
    if (id && !callsByChild.get(id)?.push(call)) callsByChild.set(id, [call]);
  }
  const topName = rounds[0]?.span.name ?? '';
  const cast = new Cast(
    topName,
    refused('unknown_agent').flatMap(({ span }) => span.core?.agent ?? []),
  );
  const tops = new Set(rounds);
  const labels = new Map<unknown, string>();
  const scripted = new Set<Run>();
  const waits: Wait[] = [];

  function role(name: string, legs: Run[], firstStartMs: number): Role {
    for (const leg of legs) scripted.add(leg);
    const turns = legs.map((leg, index) =>
      turnsOf(leg, index === 0 ? firstStartMs : leg.span.startMs, writeCall),
    );
    const budgets = legs.map(spentBudget).filter((budget) => budget !== undefined);
    const mostCalls = legs.reduce((most, leg) => Math.max(most, spentBudget(leg) ?? leg.models.length), 0);
    const maxModelCalls = budgets.length > 0 ? mostCalls : undefined;
    return { name, drafts: joinLegs(turns), guesses: legs.flatMap((leg) => leg.guesses), maxModelCalls };
  }

  function coreCall({ span, children: [leg] }: TracedCall, issuedMs: number): ScriptedCall {
    const verb = coreVerbs.get(span.name);
    const { childId, agent, reason } = span.core ?? {};
    const label = labels.get(childId);
    if (verb === 'list') return { list: true };
    if (verb !== 'resume') return verb && label ? { [verb]: label } : toolCall(span, issuedMs);
    const launch = leg
      ? { maxModelCalls: spentBudget(leg), start: startOf(leg, span, issuedMs) }
      : failedStart(span, issuedMs);
    if (label) return { resume: label, ...launch };
    const name = leg?.span.name ?? agent;
    if (name === undefined || reason === 'unknown_child') return toolCall(span, issuedMs);
    if (reason === 'unknown_agent') return { delegate: name };
    const related = callsByChild.get(childId) ?? [];
    const as = related.length > 1 ? cast.newLabel(name) : undefined;
    if (as) labels.set(childId, as);
    const legs = (childId ? related.flatMap(({ children }) => children) : leg ? [leg] : []).filter(
      (run) => !scripted.has(run),
    );
    return { delegate: cast.add(role(name, legs, issuedMs + (launch.start?.takes ?? 0))), as, ...launch };
  }

  const writeCall: CallWriter = (call, issuedMs, nextTurnMs) => {
    const { span, children, owner } = call;
    const leftMs = Math.min(span.endMs, nextTurnMs);
    const settledMs = Number.isFinite(leftMs) ? leftMs : issuedMs;
    const guesses: string[] = [];
    if (span.core && coreVerbs.has(span.name))
      return { calls: [coreCall(call, issuedMs)], settledMs, guesses };
    if (children.length === 0) {
      if (span.startMs > issuedMs + SLACK_MS)
        guesses.push('these tools ran one after another. Each ends when it did.');
      if (neverEnded(call)) guesses.push('a tool span never ended, so it hangs.');
      return {
        calls: [toolCall(span, issuedMs)],
        settledMs: neverEnded(call) ? settledMs : span.endMs,
        guesses,
      };
    }
    let lastMs = issuedMs;
    const calls = children.map((child): ScriptedCall => {
      const start = startOf(child, span, issuedMs);
      const activeMs = neverEnded(child) ? lastActiveMs(child) : child.span.endMs;
      const outlived = child.span.endMs > leftMs + SLACK_MS;
      const end =
        outlived && span.failure ? 'gave-up' : activeMs > leftMs + SLACK_MS ? 'went-on' : 'answered';
      const endMs = outlived ? leftMs : activeMs;
      waits.push({ ms: endMs - issuedMs, byTop: tops.has(owner), end });
      lastMs = Math.max(lastMs, endMs);
      if (outlived)
        guesses.push('the caller stopped waiting before its child ended. Only a limit can replay that.');
      else if (span.failure && !child.span.failure)
        guesses.push("the call failed although its child did not, and is replayed as the child's answer.");
      return {
        delegate: cast.add(role(child.span.name, [child], issuedMs + (start?.takes ?? 0))),
        as: undefined,
        start,
      };
    });
    return { calls, settledMs: lastMs, guesses };
  };

  const top = role(topName, rounds, 0);
  if (rounds.some(({ span }) => span.name !== topName)) {
    top.guesses.push(
      'agents of other names ran after it with no caller, and are replayed as its later rounds.',
    );
  }
  const off = (reason: string) => (refused(reason).length > 0 ? false : undefined);
  const host = { ids: off('overlap'), context: off('no_context') };
  const agents = cast.complete(top);
  return {
    agents,
    notes: cast.notes,
    waits,
    host: host.ids === host.context && host.ids === undefined ? undefined : host,
  };
}
