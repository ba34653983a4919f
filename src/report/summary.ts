import type { CheckResult, Failure, Replay, Result, RunResult, ScenarioResult } from '../campaign/result.ts';
import { counted, grouped } from './text.ts';
import type { Tone } from './wording.ts';

export type Standing = 'pass' | 'fail' | 'allowed' | 'unsupported' | 'inconclusive' | 'unexercised';

export const standings: Record<Standing, { mark: string; tone: Tone }> = {
  pass: { mark: '✓', tone: 'good' },
  fail: { mark: '✗', tone: 'bad' },
  allowed: { mark: '!', tone: 'warn' },
  inconclusive: { mark: '?', tone: 'warn' },
  unsupported: { mark: '-', tone: 'plain' },
  unexercised: { mark: '-', tone: 'plain' },
};

export function standingOf(scenario: ScenarioResult): Standing {
  const { control, violations } = scenario;
  const breaks = violations.some(({ allowed }) => !allowed);
  if (!breaks && (scenario.inconclusive || (control?.inconclusive && !control.ok))) return 'inconclusive';
  if (!scenario.ok || control?.ok === false) return 'fail';
  if (scenario.unsupported) return 'unsupported';
  return violations.length > 0 ? 'allowed' : 'pass';
}

/** What a scenario that needs no timeline showed, in a few words. */
export function remarkOn({ unsupported, control }: ScenarioResult): string {
  if (unsupported) return `unsupported: ${unsupported}`;
  if (!control) return '';
  const broken = control.violations.map(({ invariant }) => invariant);
  const effect = broken.length === 0 ? 'still holds' : `breaks ${[...new Set(broken)].join(', ')}`;
  return `without ${control.without.join(', ')}: ${effect}`;
}

export const targetOf = ({ target, without }: Result): string =>
  without.length > 0 ? `${target} without ${without.join(', ')}` : target;

/** One run of a pair, under its heading. */
export interface Take {
  title: string;
  replay: Replay;
}

const handledBy = (target: string) => `As ${target === 'core' ? 'the core' : target} handles it`;

export function takesOfScenario(scenario: ScenarioResult, result: Result): Take[] {
  const { control } = scenario;
  const own = { title: handledBy(targetOf(result)), replay: scenario };
  if (!control) return [own];
  const title = control.breaks.length > 0 ? 'As it happened' : 'The control';
  return [{ title: `${title}, without ${control.without.join(', ')}`, replay: control }, own];
}

export function takesOfFailure({ replay, fixed }: Failure, result: Result): Take[] {
  const failing = { title: `As it fails on ${targetOf(result)}`, replay };
  return fixed ? [failing, { title: handledBy('core'), replay: fixed }] : [failing];
}

/** The runs of a scenario that a text report tells in full. */
export function takesToTell(scenario: ScenarioResult, result: RunResult): Take[] {
  const takes = takesOfScenario(scenario, result);
  if (scenario.unsupported && scenario.ok) return [];
  if (scenario.featured) return takes;
  const { control } = scenario;
  if (control && (!control.ok || control.inconclusive)) return takes;
  return standingOf(scenario) === 'pass' ? [] : takes.slice(-1);
}

interface PropertyRow {
  name: string;
  exercised: number;
  failed: number;
  standing: Standing;
}

/** How often each invariant was put to the test: in runs, or in scenarios. */
export function propertiesOf(result: Result): PropertyRow[] {
  const counts = result.command === 'check' ? result.invariants : tally(result.scenarios);
  const found: { invariant: string; allowed: boolean }[] =
    result.command === 'check' ? result.failures : result.scenarios.flatMap(({ violations }) => violations);
  const forbidden = new Set(found.filter(({ allowed }) => !allowed).map(({ invariant }) => invariant));
  return Object.entries(counts).map(([name, { exercised, failed }]) => {
    const isAllowed = found.some(({ invariant }) => invariant === name) && !forbidden.has(name);
    const held = exercised > 0 ? 'pass' : 'unexercised';
    return { name, exercised, failed, standing: failed === 0 ? held : isAllowed ? 'allowed' : 'fail' };
  });
}

function tally(scenarios: ScenarioResult[]): Record<string, { exercised: number; failed: number }> {
  const counts: ReturnType<typeof tally> = {};
  for (const [name, verdict] of scenarios.flatMap(({ invariants }) => Object.entries(invariants))) {
    counts[name] ??= { exercised: 0, failed: 0 };
    if (verdict === 'pass' || verdict === 'fail') counts[name].exercised += 1;
    if (verdict === 'fail') counts[name].failed += 1;
  }
  return counts;
}

export const totalOf = (result: Result): number =>
  result.command === 'check' ? result.runs : result.scenarios.length;

/** `4,100 (82%)`. A share is rounded down, so that 100% means all. */
export function shareOf(count: number, total: number): string {
  const percent = Math.floor((100 * count) / (total || 1));
  return `${grouped(count)} (${percent === 0 && count > 0 ? '<1' : percent}%)`;
}

export const neverReached = ({ reached }: CheckResult): string[] =>
  reached.filter(({ runs }) => runs === 0).map(({ what }) => what);

export const rarestReached = ({ reached }: CheckResult): string[] =>
  reached
    .filter(({ runs }) => runs > 0)
    .slice(0, 5)
    .map(({ what, runs }) => `${what} (${counted(runs, 'run')})`);
