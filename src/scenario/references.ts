import { referringVerbs } from './call.ts';
import type { FieldError } from './fields.ts';
import { shown } from './input-error.ts';
import { suggestion } from './nearest.ts';
import type { Scenario, ScriptedCall } from './schema.ts';
import type { Path } from './yaml/lines.ts';

/** The names that a scenario's `control` and `expect` may use. */
export interface Names {
  guards: readonly string[];
  invariants: readonly string[];
}

const OCCURRENCE = /#([2-9]|[1-9]\d+)$/;

function* callsOf({ agents }: Scenario): Generator<[ScriptedCall, Path]> {
  for (const { id, script } of agents) {
    for (const [turn, { calls = [] }] of script.entries()) {
      for (const [place, call] of calls.entries())
        yield [call, ['agents', id, 'script', turn, 'calls', place]];
    }
  }
}

function* labelUses(scenario: Scenario): Generator<[string, Path]> {
  for (const [call, path] of callsOf(scenario)) {
    for (const verb of referringVerbs) if (call[verb] !== undefined) yield [call[verb], [...path, verb]];
  }
  for (const [place, { of }] of (scenario.store?.damage ?? []).entries())
    if (of !== undefined) yield [of, ['store', 'damage', place, 'of']];
  for (const [place, { of }] of (scenario.events ?? []).entries())
    if (of !== undefined) yield [of, ['events', place, 'of']];
  const { calls = {}, rounds = [] } = scenario.expect ?? {};
  for (const label of Object.keys(calls)) yield [label, ['expect', 'calls', label]];
  for (const [round, { delivered = [] }] of rounds.entries()) {
    for (const [place, label] of delivered.entries())
      yield [label, ['expect', 'rounds', round, 'delivered', place]];
  }
}

/** An agent's id is often written where the label of a call to it belongs. */
function labelAdvice(scenario: Scenario, given: string, path: Path, labels: string[]): string {
  const ids = scenario.agents.map(({ id }) => id);
  const isTop = given === ids[0] || (given === 'top' && !ids.includes(given));
  if (isTop && path[1] === 'damage') return 'For the top agent, leave "of" out.';
  const unlabelled = 'Label a call with "as".';
  if (!ids.includes(given)) return labels.length > 0 ? suggestion(given, labels) : unlabelled;
  const own = [...callsOf(scenario)].flatMap(([{ delegate, as }]) => (delegate === given && as) || []);
  return `${shown(given)} is an agent. ${own.length > 0 ? `Name a call to it: ${own.join(', ')}.` : unlabelled}`;
}

function* labelFaults(scenario: Scenario): Generator<FieldError> {
  const labels = new Set<string>();
  for (const [{ as: label }, path] of callsOf(scenario)) {
    if (label === undefined) continue;
    if (labels.has(label))
      yield { path: [...path, 'as'], message: `the label ${shown(label)} is already in use.` };
    labels.add(label);
  }
  for (const [use, path] of labelUses(scenario)) {
    const label = use.replace(OCCURRENCE, '');
    if (labels.has(label)) continue;
    const advice = labelAdvice(scenario, label, path, [...labels]);
    yield { path, message: `no call has the label ${shown(label)}. ${advice}` };
  }
}

/** A key that names the wrong kind of call or agent would have no effect. */
function* kindFaults(scenario: Scenario): Generator<FieldError> {
  const labelled = new Map(Array.from(callsOf(scenario), ([call]) => [call.as, call]));
  const callNamed = (use: string) => labelled.get(use.replace(OCCURRENCE, ''));
  for (const [{ read }, path] of callsOf(scenario)) {
    if (read !== undefined && callNamed(read)?.size === undefined)
      yield { path: [...path, 'read'], message: `${shown(read)} must be a tool call with a "size".` };
  }
  for (const [place, { of }] of (scenario.store?.damage ?? []).entries()) {
    if (of !== undefined && callNamed(of)?.delegate === undefined)
      yield {
        path: ['store', 'damage', place, 'of'],
        message: `${shown(of)} must be the label of a "delegate" call.`,
      };
  }
  for (const [place, { of }] of (scenario.events ?? []).entries()) {
    const { delegate, resume } = (of !== undefined && callNamed(of)) || {};
    if (of !== undefined && (delegate ?? resume) === undefined)
      yield {
        path: ['events', place, 'of'],
        message: `${shown(of)} must be the label of a "delegate" or "resume" call.`,
      };
  }
  for (const [place, { of }] of (scenario.store?.outages ?? []).entries()) {
    if (of === 'claims' && scenario.store?.claims === false)
      yield {
        path: ['store', 'outages', place, 'of'],
        message: 'has no effect on a store with "claims: false".',
      };
  }
  const [top, ...children] = scenario.agents.map(({ id }) => id);
  for (const { id, script, removedAt, delegates = [] } of scenario.agents) {
    if (id === top && removedAt !== undefined)
      yield {
        path: ['agents', id, 'removedAt'],
        message: 'is not for the top agent, which every host needs.',
      };
    for (const [place, agent] of delegates.entries()) {
      const message = `${shown(agent)} is no agent below the top one. ${suggestion(agent, children)}`;
      if (!children.includes(agent)) yield { path: ['agents', id, 'delegates', place], message };
    }
    for (const [turn, { forges }] of script.entries()) {
      if (forges === undefined) continue;
      const path = ['agents', id, 'script', turn, 'forges'];
      if (id === top) yield { path, message: 'has no effect on the top agent, whose text no parent reads.' };
      if (callNamed(forges)?.delegate === undefined)
        yield { path, message: `${shown(forges)} must be the label of a "delegate" call.` };
    }
  }
}

const OWNERLESS_KEY = /^(timer \d+ms|side call [1-9]\d*)$/;
const OPERATION_KEY =
  /^(.*?)(?:#\d+)?\/(?:start|tool|person|(?:turn|write|retry|start|tool|person) [1-9]\d*)$/s;

function* scheduleFaults(scenario: Scenario): Generator<FieldError> {
  if (!scenario.schedule) return;
  const owners = new Set(['top']);
  for (const [{ as: label }, [, agent, , turn, , place]] of callsOf(scenario)) {
    if (label !== undefined) owners.add(label);
    owners.add(`${String(agent)}.${Number(turn) + 1}.${Number(place) + 1}`);
  }
  for (const key of Object.keys(scenario.schedule)) {
    const [, owner] = OPERATION_KEY.exec(key) ?? [];
    if (owner === undefined ? OWNERLESS_KEY.test(key) : owners.has(owner)) continue;
    const message =
      owner === undefined
        ? `${shown(key)} names no operation. Write CALL/start, CALL/tool, CALL/person, CALL/turn N, CALL/write N, CALL/retry N, side call N or timer Nms.`
        : `no call is named ${shown(owner)}. ${suggestion(owner, [...owners])}`;
    yield { path: ['schedule', key], message };
  }
}

function* nameFaults({ control, expect }: Scenario, names: Names): Generator<FieldError> {
  function* check(kind: string, valid: readonly string[], name: string, path: Path): Generator<FieldError> {
    if (!valid.includes(name))
      yield { path, message: `there is no ${kind} ${shown(name)}. ${suggestion(name, valid)}` };
  }
  for (const [place, name] of control?.without.entries() ?? []) {
    yield* check('guard', names.guards, name, ['control', 'without', place]);
  }
  for (const [place, name] of control?.breaks.entries() ?? []) {
    yield* check('invariant', names.invariants, name, ['control', 'breaks', place]);
  }
  for (const name of Object.keys(expect?.invariants ?? {})) {
    yield* check('invariant', names.invariants, name, ['expect', 'invariants', name]);
  }
}

/** The first label, operation, guard or invariant that the scenario uses and nothing defines. */
export function brokenReference(scenario: Scenario, names: Names | undefined): FieldError | undefined {
  const [fault] = labelFaults(scenario);
  return (
    fault ??
    kindFaults(scenario).next().value ??
    scheduleFaults(scenario).next().value ??
    (names && nameFaults(scenario, names).next().value)
  );
}
