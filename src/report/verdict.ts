import type { CheckResult, Result, RunResult } from '../campaign/result.ts';
import { propertiesOf, type Standing, standingOf, targetOf } from './summary.ts';
import { counted, grouped } from './text.ts';

export interface Verdict {
  standing: Standing;
  /** `Passed: 70 scenarios held.` */
  headline: string;
  /** The target and the seed. */
  setting: string;
  /** What a reader must know before trusting the headline. */
  notes: string[];
}

export function verdictOf(result: Result): Verdict {
  const { standing, tally, notes } = result.command === 'run' ? judgeRun(result) : judgeCheck(result);
  const word = standing === 'pass' ? 'Passed' : standing === 'fail' ? 'Failed' : 'Could not judge';
  const gone = result.allowedButGone.map((name) => `${name} no longer fails: take it out of --allow.`);
  return {
    standing,
    headline: `${word}: ${tally}.`,
    setting: `Target ${targetOf(result)}, seed ${result.seed}.`,
    notes: [...notes, ...gone],
  };
}

interface Judgement {
  standing: Standing;
  tally: string;
  notes: string[];
}

function tallyOf(all: Standing[], one: string, many: string): string {
  const words: [Standing, string][] = [
    ['fail', 'failed'],
    ['inconclusive', 'could not be judged'],
    ['pass', 'held'],
    ['allowed', 'failed as allowed'],
    ['unsupported', 'unsupported'],
    ['unexercised', 'never exercised'],
  ];
  const parts = words
    .map(([standing, word]) => ({ count: all.filter((each) => each === standing).length, word }))
    .filter(({ count }) => count > 0)
    .map(({ count, word }, place) => `${place === 0 ? counted(count, one, many) : grouped(count)} ${word}`);
  return parts.join(', ') || `no ${many}`;
}

const overall = (ok: boolean, all: Standing[]): Standing =>
  ok ? 'pass' : all.includes('fail') ? 'fail' : 'inconclusive';

function judgeRun({ ok, scenarios }: RunResult): Judgement {
  const all = scenarios.map(standingOf);
  return { standing: overall(ok, all), tally: tallyOf(all, 'scenario', 'scenarios'), notes: [] };
}

function judgeCheck(result: CheckResult): Judgement {
  const all = propertiesOf(result).map(({ standing }) => standing);
  const { interrupted, unsupported, inconclusive } = result;
  const notes: string[] = [];
  if (interrupted) notes.push('The search was interrupted. These are the runs that it had finished.');
  if (unsupported > 0) notes.push(`${counted(unsupported, 'run')} needed what the target cannot express.`);
  if (inconclusive.length > 0) notes.push(`${counted(inconclusive.length, 'run')} could not be judged.`);
  const tally = `in ${counted(result.runs, 'run')}, ${tallyOf(all, 'property', 'properties')}`;
  return { standing: overall(result.ok, all), tally, notes };
}
