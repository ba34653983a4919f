import type { Limits } from '../../core/limits.ts';
import { borrowCall, borrowLimit, borrowSetting, borrowTheme, borrowTurn } from '../mutate/borrow.ts';
import { Draft, type Means, type Mutation } from '../mutate/draft.ts';
import { UNPLAYED } from '../mutate/landmarks.ts';
import { slowStore, tightenCount, tightenRound, tightenTimeout } from '../mutate/timing.ts';
import type { Scenario } from '../schema.ts';
import { badReads, damagedRecords, noClaims } from './damage.ts';
import { busyDeploy } from './deploys.ts';
import { writeEvents } from './events.ts';
import { writePlot } from './plot.ts';
import * as plugins from './plugins.ts';
import * as promises from './promises.ts';
import { nested, remote } from './runners.ts';
import * as troubles from './troubles.ts';

const tight =
  (name: keyof Limits, ...values: number[]): Mutation =>
  (draft) =>
    draft.limit(name, draft.random.pick(values));

type Troubles = [Mutation, share: number][];

/**
 * Each trouble with the share of stories that have it. Those of one theme meet in the same code, so a story has
 * more of the theme that it is about. None is very rare, since any may hide a bug. The rarest are those that make a
 * run long, or end it early.
 */
const THEMES = {
  models: [
    [troubles.childFaults, 0.22],
    [troubles.silences, 0.14],
    [troubles.slowChildren, 0.08],
    [troubles.reasoning, 0.08],
    [troubles.brokenArguments, 0.08],
    [troubles.hopelessChild, 0.08],
    [troubles.unstreamed, 0.08],
    [troubles.forgeries, 0.08],
    [plugins.badReplies, 0.08],
    [plugins.tricklingCalls, 0.04],
    [plugins.retryingRunners, 0.05],
    [borrowTurn, 0.08],
  ],
  tools: [
    [troubles.approvals, 0.26],
    [troubles.toolFaults, 0.14],
    [troubles.stubbornWork, 0.1],
    [troubles.toolSlots, 0.1],
    [troubles.lossyResults, 0.08],
    [plugins.hooks, 0.08],
    [plugins.oddTools, 0.08],
    [plugins.otherArguments, 0.08],
    [plugins.noApprover, 0.03],
    [borrowCall, 0.08],
  ],
  sizes: [
    [troubles.longAnswers, 0.14],
    [troubles.longResults, 0.08],
    [troubles.manyResults, 0.04],
    [troubles.manyAnswers, 0.04],
    [troubles.repeatedIds, 0.08],
    [troubles.smallContext, 0.08],
    [plugins.summaries, 0.08],
  ],
  launches: [
    [troubles.slowLaunches, 0.15],
    [troubles.launchFaults, 0.15],
    [troubles.noLaunchIds, 0.08],
    [troubles.narrowDelegates, 0.08],
    [troubles.strangers, 0.08],
    [busyDeploy, 0.1],
    [tight('maxTreeChildren', 1, 2, 2, 3), 0.1],
    [tight('maxRoundChildren', 1, 2), 0.1],
    [tight('maxDepth', 1), 0.04],
  ],
  spend: [
    [troubles.budgets, 0.26],
    [tight('maxTreeModelCalls', 2, 3, 5, 7, 10), 0.14],
    [tight('maxTreeTokens', 1500, 3000), 0.08],
  ],
  queues: [
    [tight('maxConcurrentModelCalls', 1, 1, 2), 0.18],
    [tightenTimeout, 0.2],
    [troubles.twins, 0.08],
  ],
  rounds: [
    [tightenRound, 0.14],
    [troubles.topFaults, 0.1],
    [troubles.slowTop, 0.08],
    [troubles.wakes, 0.12],
    [troubles.fruitlessTurns, 0.04],
    [troubles.topBudget, 0.08],
    [borrowSetting, 0.08],
    [plugins.ignoredChoice, 0.08],
    [plugins.listenerStops, 0.05],
  ],
  store: [
    [slowStore, 0.18],
    [troubles.outages, 0.18],
    [tight('startTimeout', 250), 0.04],
    [damagedRecords, 0.1],
    [badReads, 0.08],
    [noClaims, 0.08],
    [plugins.upgradedStore, 0.05],
  ],
} satisfies Record<string, Troubles>;
const THEME_BOOST = 3.5;
const BOUNDS_OFF_SHARE = 0.12;
const STRETCHED_SHARE = 0.55;
const OTHER_RUNNER_SHARE = 0.04;

/** These build on the story's events. */
const AFTER_EVENTS: Troubles = [
  [plugins.files, 0.07],
  [plugins.removedAgent, 0.08],
  [plugins.hostResumes, 0.08],
];

/** One list for each theme. */
const ON_THE_CORE = Object.values(THEMES).map((chosen, _, themes) =>
  themes.flatMap(
    (theme): Troubles =>
      theme.map(([trouble, share]) => [trouble, theme === chosen ? THEME_BOOST * share : share]),
  ),
);

/** The generator knows what may be asked of a program, so nearly all of its trouble is borrowed. */
const ON_A_PROGRAM: Troubles = [
  [borrowTheme, 0.6],
  ...Array(5).fill([borrowCall, 0.65]),
  ...Array(3).fill([borrowTurn, 0.55]),
  [troubles.toolErrors, 0.4],
  [troubles.stubbornTools, 0.2],
  [troubles.crowd, 0.15],
  [troubles.approvals, 0.2],
  [troubles.futileResumes, 0.05],
  [promises.queuedTools, 0.25],
  [promises.manyChildren, 0.06],
  [promises.endlessChain, 0.06],
  [promises.longLoop, 0.05],
  [promises.bigTree, 0.04],
  [promises.lastCall, 0.05],
  [promises.longTexts, 0.1],
  [borrowSetting, 0.5],
  [borrowLimit, 0.3],
  [tightenCount, 0.7],
  [tightenTimeout, 0.4],
  [tightenRound, 0.15],
];

/**
 * A scenario in which much happens to few children. A bug that needs three things in a row mostly needs them to
 * happen to one child, which a wide tree leaves to chance.
 */
export function story(means: Means, extraTurns = 0): Scenario | undefined {
  const { random, repertoire } = means;
  const draft = new Draft({ name: 'story', agents: [] }, UNPLAYED, means);
  const lengthMs = writePlot(draft, extraTurns);
  const bring = (some: Troubles): void => {
    for (const [trouble, share] of some) if (random.chance(share)) trouble(draft);
  };
  if (draft.can('plugins') && random.chance(OTHER_RUNNER_SHARE)) {
    writeEvents(draft, lengthMs);
    random.pick([remote, remote, remote, nested])(draft);
    return draft.finish();
  }
  bring(repertoire.program ? ON_A_PROGRAM : random.pick(ON_THE_CORE));
  if (!repertoire.program && random.chance(BOUNDS_OFF_SHARE)) troubles.boundsOff(draft);
  writeEvents(draft, lengthMs);
  bring(AFTER_EVENTS);
  if (repertoire.program && random.chance(STRETCHED_SHARE)) promises.stretch(draft, lengthMs);
  return draft.finish();
}
