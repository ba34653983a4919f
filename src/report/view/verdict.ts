import type { CheckResult, Result, RunResult } from '../../campaign/result.ts';
import { unansweredIn } from './caveats.ts';
import { counted, grouped, someOf } from './format.ts';
import { applies } from './listing.ts';
import { propertiesOf } from './properties.ts';
import { targetOf } from './runs.ts';
import { type Status, statusOf } from './status.ts';

export interface Verdict {
  status: Status;
  /** `Passed: 70 scenarios held.` */
  headline: string;
  /** The target and the seed. */
  setting: string;
  /** What a reader must know before trusting the headline. */
  notes: string[];
  /** How often each exemption was used. */
  exemptions: string;
}

const verdicts = {
  held: { status: 'pass', word: 'Passed' },
  failed: { status: 'fail', word: 'Failed' },
  unjudged: { status: 'inconclusive', word: 'Could not judge' },
} as const;

export function verdictOf(result: Result): Verdict {
  const { status, word } = verdicts[result.verdict];
  const { tally, notes } = result.command === 'run' ? sumUpRun(result) : sumUpCheck(result);
  const unchecked = propertiesOf(result).flatMap(({ name, status }) =>
    status === 'unsupported' ? name : [],
  );
  if (unchecked.length > 0)
    notes.push(`Not checked, since the target has nothing that they are about: ${unchecked.join(', ')}.`);
  if (result.unhandled)
    notes.push(
      `Not tried: ${result.unhandled.join(', ')}. To try one, list it under "handles" in your target.`,
    );
  const gone = result.allowedButGone.map((name) => `${name} no longer fails: take it out of --allow.`);
  const used = Object.entries(result.exemptions ?? {}).map(([name, count]) => `${name} ${grouped(count)}`);
  return {
    status,
    exemptions: `Exemptions used: ${used.join(', ') || 'none'}.`,
    headline: `${word}: ${tally}.`,
    setting: `Target ${targetOf(result)}, seed ${result.seed}.`,
    notes: [...notes.filter((note) => note !== false), ...gone],
  };
}

interface Sum {
  tally: string;
  notes: (string | false)[];
}

const words: [Status, string][] = [
  ['fail', 'failed'],
  ['inconclusive', 'could not be judged'],
  ['pass', 'held'],
  ['allowed', 'failed as allowed'],
  ['unsupported', 'unsupported'],
  ['unexercised', 'never exercised'],
];

function tallyOf(all: Status[], one: string, many: string): string {
  const parts = words
    .map(([status, word]) => ({ count: all.filter((each) => each === status).length, word }))
    .filter(({ count }) => count > 0)
    .map(({ count, word }, place) => `${place === 0 ? counted(count, one, many) : grouped(count)} ${word}`);
  return parts.join(', ') || `no ${many}`;
}

function sumUpRun(result: RunResult): Sum {
  const scenarios = result.scenarios.filter((scenario) => applies(scenario, result));
  const skipped = scenarios.filter(
    ({ expectation, unsupported }) => expectation === 'skipped' && !unsupported,
  ).length;
  const held = scenarios.filter(
    (scenario) => statusOf(scenario) === 'pass' && scenario.expectation !== 'checked',
  );
  const unanswered = held.filter((scenario) => unansweredIn(scenario).length > 0).length;
  const unseen = held.filter((scenario) => scenario.unseen?.length).length;
  const missed = scenarios.filter((scenario) => statusOf(scenario) === 'pass' && scenario.missed).length;
  return {
    tally: tallyOf(scenarios.map(statusOf), 'scenario', 'scenarios'),
    notes: [
      result.interrupted && 'The run was interrupted. These are the scenarios that it had finished.',
      skipped > 0 &&
        `In ${counted(skipped, 'scenario')}, only the invariants were checked, since "expect" describes the core.`,
      unanswered > 0 &&
        `In ${counted(unanswered, 'scenario')} that held, the user got no answer, for a cause that no invariant blames on a delegation.`,
      unseen > 0 &&
        `In ${counted(unseen, 'scenario')} that held, a child's outcome was never shown to anyone.`,
      missed > 0 &&
        `In ${counted(missed, 'scenario')} that held, some of the scripted trouble never happened.`,
    ],
  };
}

function sumUpCheck(result: CheckResult): Sum {
  const { runs, shard, interrupted, unsupported, firstUnsupported: first, inconclusiveRuns } = result;
  const example = first ? ` In run ${first.run}: ${first.cause}` : '';
  const all = propertiesOf(result).map(({ status }) => status);
  return {
    tally: `in ${counted(runs, 'run')}, ${tallyOf(all, 'property', 'properties')}`,
    notes: [
      shard.count > 1 && `This is shard ${shard.index} of ${shard.count}.`,
      result.stale ?? false,
      interrupted && 'The search was interrupted. These are the runs that it had finished.',
      result.missed !== undefined && `As written, ${someOf(result.missed, 3)} never happened.`,
      unsupported > 0 && `${counted(unsupported, 'run')} needed what the target cannot express.${example}`,
      inconclusiveRuns > 0 && `${counted(inconclusiveRuns, 'run')} could not be judged.`,
    ],
  };
}
