import { type Limits, LONGEST_TIMER_MS, limitKinds, OptionError, resolveLimits } from '../../core/limits.ts';
import { formatDuration } from '../duration.ts';
import type { Agent, ScriptedCall, Turn } from '../schema.ts';
import type { Wait } from './script.ts';
import { SpanError } from './span.ts';

type Option = keyof Limits;

export interface ChosenLimits {
  limits: Partial<Limits>;
  comments: string[];
}

const HOUR_MS = 3_600_000;
const defaults = resolveLimits();

/** The limits that Handback's own round span records, without those that are the defaults. */
export function tracedLimits(traced: Partial<Limits>): ChosenLimits {
  const whole = Object.entries(traced).map(([option, value]) => {
    const isDuration = limitKinds[option as Option] === 'duration' && typeof value === 'number';
    return [option as Option, isDuration ? Math.ceil(value) : value] as const;
  });
  try {
    const { firstUpdateTimeout } = resolveLimits(Object.fromEntries(whole));
    const usual = { ...defaults, handOverReserve: firstUpdateTimeout ?? defaults.handOverReserve };
    // The wait for a slot is already part of each traced turn.
    const kept = whole.filter(
      ([option, value]) => value !== usual[option] && option !== 'maxConcurrentModelCalls',
    );
    const limits = Object.fromEntries(kept);
    return { limits, comments: ['The limits are those of the core that was traced.'] };
  } catch (error) {
    throw error instanceof OptionError ? new SpanError(`the traced limit ${error.message}.`) : error;
  }
}

/** What some turns use, with all their children. A hang counts as no time. */
interface Use {
  ms: number;
  ownCalls: number;
  treeCalls: number;
  ownChildren: number;
  treeChildren: number;
  depth: number;
}

/** The least value of each limit that would cut nothing. */
function needsOf([top, ...others]: Agent[]): Map<Option, number> {
  const needs = new Map<Option, number>();
  const need = (option: Option, value: number) => needs.set(option, Math.max(value, needs.get(option) ?? 0));
  const scripts = new Map(others.map(({ id, script }) => [id, script]));
  const known = new Map<string, Use>();

  function callMs({ delegate, start, takes = 0 }: ScriptedCall, repeat: number, total: Use): number {
    need('toolTimeout', takes + 1);
    if (delegate === undefined) return takes;
    const child = known.get(delegate) ?? useOf(scripts.get(delegate) ?? []);
    known.set(delegate, child);
    const ms = (start?.takes ?? 0) + child.ms;
    need('startTimeout', (start?.takes ?? 0) + 1);
    need('timeout', ms + 1);
    need('maxModelCalls', child.ownCalls);
    need('maxTreeModelCalls', child.treeCalls);
    need('maxTreeChildren', child.treeChildren + 1);
    total.treeCalls += repeat * child.treeCalls;
    total.ownChildren += repeat;
    total.treeChildren += repeat * (child.treeChildren + 1);
    total.depth = Math.max(total.depth, child.depth + 1);
    return ms;
  }

  function useOf(turns: Turn[]): Use {
    // A script that ends in calls is followed by an answer of 1 s.
    const all = turns.at(-1)?.calls ? [...turns, { takes: 1_000 }] : turns;
    const total: Use = { ms: 0, ownCalls: 0, treeCalls: 0, ownChildren: 0, treeChildren: 0, depth: 0 };
    for (const { takes = 0, repeat: given = 1, calls = [] } of all) {
      const repeat = Number(given);
      total.ms += repeat * (takes + calls.reduce((ms, call) => Math.max(ms, callMs(call, repeat, total)), 0));
      total.ownCalls += repeat;
      total.treeCalls += repeat;
    }
    return total;
  }

  const rounds: Turn[][] = [[]];
  for (const turn of top?.script ?? []) if (rounds.at(-1)?.push(turn) && !turn.calls) rounds.push([]);
  for (const { ms, ownChildren, depth } of rounds.map(useOf)) {
    need('roundCap', ms + (defaults.handOverReserve ?? 0) + 1);
    need('maxRoundChildren', ownChildren);
    need('maxDepth', depth);
  }
  return needs;
}

/** The one bound that ends every wait of this kind and no other, if there is one. */
function boundOf(waits: Wait[], end: Wait['end']): number | undefined {
  const longest = (kept: Wait[]) => kept.reduce((most, { ms }) => Math.max(most, ms), 0);
  const boundMs = longest(waits.filter((wait) => wait.end === end));
  return boundMs > longest(waits.filter((wait) => wait.end === 'answered')) ? boundMs : undefined;
}

/** Limits under which the core lets a trace from another runtime run as it did. */
export function fittedLimits(agents: Agent[], waits: Wait[]): ChosenLimits {
  const maxWait = boundOf(
    waits.filter(({ byTop }) => byTop),
    'went-on',
  );
  const timeout = boundOf(waits, 'gave-up');
  const needs = needsOf(agents);
  const limits: Partial<Limits> = {};
  const raised: string[] = [];
  if (timeout) {
    needs.delete('timeout');
    needs.set('roundCap', (needs.get('roundCap') ?? 0) + timeout);
  }
  for (const [option, least] of needs) {
    const usual = defaults[option] ?? Number.POSITIVE_INFINITY;
    if (least <= usual) continue;
    const isDuration = limitKinds[option] === 'duration';
    const value = isDuration ? Math.ceil(least / HOUR_MS) * HOUR_MS : least;
    limits[option] = value <= LONGEST_TIMER_MS ? value : null;
    raised.push(`${option} (${isDuration ? formatDuration(usual) : usual})`);
  }
  const comments =
    raised.length > 0
      ? [
          `These defaults would have cut this run, so they are raised: ${raised.join(', ')}.`,
          'Delete them under "limits" to see what the core would have done.',
        ]
      : [];
  if (maxWait) {
    limits.maxWait = maxWait;
    comments.push('Guess: maxWait is how long the top agent waited for a child that then went on alone.');
  }
  if (timeout) {
    limits.timeout = timeout;
    if (timeout >= (defaults.firstUpdateTimeout ?? 0)) limits.firstUpdateTimeout = null;
    comments.push(
      'Guess: timeout is how long a caller waited before its call failed with the child still running.',
    );
  }
  return {
    limits,
    comments:
      comments.length > 0 ? comments : ["The core's default limits cut nothing that ended in the trace."],
  };
}
