import { childIdsOf, TOP_ID } from '../generate/repertoire.ts';
import type { Draft } from '../mutate/draft.ts';
import type { Agent, ScriptedCall, Turn } from '../schema.ts';

const SECOND = 1000;

/** With the share of parents that use it at all, and how often those do on a child that is busy, and on one that is not. */
const FOLLOW_UPS = [
  ['resume', 1, { busy: 1, idle: 8 }],
  ['wait', 0.65, { busy: 3, idle: 2 }],
  ['send', 0.45, { busy: 5, idle: 1 }],
  ['cancel', 0.35, { busy: 2, idle: 1 }],
  ['list', 0.35, { busy: 1, idle: 2 }],
] as const;

/** An agent, with how long each of its legs takes while nothing goes wrong. */
interface Part extends Agent {
  legsMs: number[];
}

/** What a parent expects of a child. */
interface Child {
  label: string;
  legsMs: number[];
  busyUntilMs: number;
}

const hasTool = ({ means }: Draft, id: string): boolean => !means.repertoire.toolless?.includes(id);
const isParallel = ({ means }: Draft): boolean => means.repertoire.program?.parallel !== false;

/** A program may take a moment over a stop, so its children must work for longer than that. */
const paceOf = ({ means }: Draft): number => (means.repertoire.program ? 3 : 1) * SECOND;

const toolCall = ({ random }: Draft): ScriptedCall & { takes: number } => ({
  tool: 'search',
  takes: random.pick([0, 1, 2, 3, 3]) * SECOND,
});

/** A child that answers after a little work, leg after leg. */
function worker(draft: Draft, id: string): Part {
  const { random } = draft;
  const works = hasTool(draft, id) && random.chance(0.6);
  const durations = random.pick([[1], [1, 3], [1, 3], [2, 4], [2, 4]]).map((count) => count * paceOf(draft));
  const script: Turn[] = [];
  const legsMs: number[] = [];
  for (let leg = 0; leg < 5; leg++) {
    const takes = random.pick(durations);
    let ms = takes;
    for (let turns = works ? random.pick([0, 1, 1, 2]) : 0; turns > 0; turns--) {
      const calls = [toolCall(draft)];
      if (isParallel(draft) && random.chance(0.3)) calls.push(toolCall(draft));
      script.push({ calls, ...(random.chance(0.4) && { says: 'So far, so good.' }) });
      ms += SECOND + Math.max(...calls.map((call) => call.takes));
    }
    script.push({ takes });
    legsMs.push(ms);
  }
  return { id, script, legsMs };
}

/**
 * An agent that does one thing after another to its latest children, and now and then answers. It keeps track of
 * which are busy, since a resume of a busy child or a message to an idle one is only turned down.
 */
function parent(draft: Draft, id: string, first: Part, others: Part[], turns: number): Part {
  const { random, means, scenario } = draft;
  const { program } = means.repertoire;
  const isSubAgent = program !== undefined && id !== TOP_ID;
  const habits = (isSubAgent && !program.followsUpBelow ? [] : FOLLOW_UPS).filter(
    ([verb, share]) => draft.can(verb) && random.chance(share),
  );
  const verbsFor = (state: 'busy' | 'idle') =>
    habits.flatMap(([verb, , weights]) => Array<typeof verb>(weights[state]).fill(verb));
  const verbs = { busy: verbsFor('busy'), idle: verbsFor('idle') };
  const newChildren = random.pick([0.15, 0.25]);
  const ownWork =
    hasTool(draft, id) && ((isSubAgent && habits.length === 0) || random.chance(0.35)) ? 0.3 : 0;
  const answers = random.pick([0, 0, 0.3]);
  const patienceMs = (id === TOP_ID && scenario.limits?.maxWait) || Infinity;
  const children: Child[] = [];
  const script: Turn[] = [];
  const legsMs: number[] = [];
  let [nowMs, turnEndsMs, legBeganMs] = [0, 0, 0];

  function waitFor({ busyUntilMs }: Child): void {
    turnEndsMs = Math.max(turnEndsMs, Math.min(busyUntilMs, nowMs + patienceMs));
  }

  function launch(child: Child): void {
    child.busyUntilMs = nowMs + (child.legsMs.shift() ?? SECOND);
    waitFor(child);
  }

  function call(known: Child[]): ScriptedCall {
    if ((children.length > 0 || isSubAgent) && random.chance(ownWork)) {
      const own = toolCall(draft);
      turnEndsMs = Math.max(turnEndsMs, nowMs + own.takes);
      return own;
    }
    if (known.length === 0 || habits.length === 0 || random.chance(newChildren)) {
      const part = children.length === 0 ? first : random.pick(others);
      const child = { label: draft.newLabel(), legsMs: part.legsMs.slice(), busyUntilMs: 0 };
      children.push(child);
      launch(child);
      return { delegate: part.id, as: child.label };
    }
    const child = random.pick(known);
    const isBusy = child.busyUntilMs > nowMs;
    const verb = random.pick(verbs[isBusy ? 'busy' : 'idle']);
    if (verb === 'resume' && !isBusy) launch(child);
    else if (verb === 'wait') waitFor(child);
    else if (verb === 'cancel' && isBusy) child.busyUntilMs = nowMs + 1;
    return verb === 'list' ? { list: true } : { [verb]: child.label };
  }

  for (let turn = 1; turn <= turns; turn++) {
    const known = children.slice(0, 1).concat(children.slice(1).slice(-1));
    nowMs = turnEndsMs += SECOND;
    const calls = [call(known)];
    if (isParallel(draft) && random.chance(0.5)) calls.push(call(known));
    script.push({ calls });
    if (turn < turns && !random.chance(answers)) continue;
    script.push({});
    turnEndsMs += SECOND;
    legsMs.push(turnEndsMs - legBeganMs);
    legBeganMs = turnEndsMs;
  }
  return { id, script, legsMs };
}

/** The agents below the top one. The first few are `middles`, each of which delegates to the next. */
function cast(draft: Draft): { ids: readonly string[]; middles: number } {
  const { random, means } = draft;
  const { program } = means.repertoire;
  const free = childIdsOf(means.repertoire);
  const ids = [0, 1, 2].flatMap(() => free.splice(random.below(free.length), 1));
  if (!draft.can('nesting') || !random.chance(program ? 0.55 : 0.7)) return { ids, middles: 0 };
  if (!program) return { ids, middles: random.chance(0.2) && draft.limit('maxDepth', 3) ? 2 : 1 };
  const pair = random.pick(program.nests.filter(([above, below]) => above !== below));
  return pair ? { ids: pair, middles: 1 } : { ids, middles: 0 };
}

/** Writes the agents of a story in which nothing goes wrong yet, and says about how long it takes. */
export function writePlot(draft: Draft, extraTurns: number): number {
  const { random, scenario, means } = draft;
  const { program } = means.repertoire;
  const { ids, middles } = cast(draft);
  if (random.chance(0.8)) draft.limit('maxWait', random.pick([500, SECOND, 2 * SECOND]));
  const workers = ids.slice(middles, middles + 2).map((id) => worker(draft, id));
  const parts = workers.slice();
  // One parent does most, unless it can do nothing to a child but start it.
  const isSimple = program !== undefined && FOLLOW_UPS.every(([verb]) => !draft.can(verb));
  const isBelow = middles > 0 && program?.followsUpBelow !== false && random.chance(0.2);
  const busiest = isSimple ? undefined : isBelow ? ids[0] : TOP_ID;
  const turnsOf = (id: string): number =>
    id === busiest ? 6 - middles + random.below(4) + (program ? 0 : extraTurns) : 2 + random.below(3);
  for (const id of ids.slice(0, middles).reverse())
    parts.unshift(parent(draft, id, parts[0] as Part, workers, turnsOf(id)));
  const top = parent(draft, TOP_ID, parts[0] as Part, workers, turnsOf(TOP_ID));
  scenario.agents = [top, ...parts].map(({ id, script }) => ({ id, script }));
  const lengthOf = ({ legsMs }: Part): number => legsMs.reduce((sum, ms) => sum + ms);
  return Math.max(lengthOf(top), ...parts.filter(({ id }) => id === busiest).map(lengthOf));
}
