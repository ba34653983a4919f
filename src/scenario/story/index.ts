import type { Limits } from '../../core/limits.ts';
import { borrowCall, borrowLimit, borrowSetting, borrowTheme, borrowTurn } from '../mutate/borrow.ts';
import { Draft, type Means, type Mutation } from '../mutate/draft.ts';
import { UNPLAYED } from '../mutate/landmarks.ts';
import { slowStore, tightenCount, tightenRound, tightenTimeout } from '../mutate/timing.ts';
import type { Scenario } from '../schema.ts';
import { badReads, damagedRecords, noClaims } from './damage.ts';
import { writeEvents } from './events.ts';
import { writePlot } from './plot.ts';
import * as plugins from './plugins.ts';
import * as troubles from './troubles.ts';

const tight =
  (name: keyof Limits, ...values: number[]): Mutation =>
  (draft) =>
    draft.limit(name, draft.random.pick(values));

type Troubles = [Mutation, share: number][];

/**
 * Each trouble with the share of stories that have it. Those of one theme meet in the same code, so a story has
 * more of the theme that it is about.
 */
const THEMES = {
  models: [
    [troubles.childFaults, 0.22],
    [troubles.silences, 0.14],
    [troubles.slowChildren, 0.05],
    [troubles.reasoning, 0.05],
    [troubles.brokenArguments, 0.02],
    [troubles.hopelessChild, 0.08],
    [troubles.unstreamed, 0.08],
    [troubles.forgeries, 0.04],
    [plugins.badReplies, 0.02],
    [borrowTurn, 0.04],
  ],
  tools: [
    [troubles.approvals, 0.26],
    [troubles.toolFaults, 0.14],
    [troubles.stubbornWork, 0.1],
    [troubles.toolSlots, 0.1],
    [troubles.lossyResults, 0.02],
    [plugins.hooks, 0.04],
    [plugins.oddTools, 0.02],
    [borrowCall, 0.04],
  ],
  sizes: [
    [troubles.longAnswers, 0.14],
    [troubles.longResults, 0.07],
    [troubles.manyResults, 0.03],
    [troubles.manyAnswers, 0.015],
    [troubles.repeatedIds, 0.06],
    [troubles.smallContext, 0.08],
    [plugins.summaries, 0.02],
  ],
  launches: [
    [troubles.slowLaunches, 0.15],
    [troubles.launchFaults, 0.15],
    [troubles.noLaunchIds, 0.06],
    [troubles.narrowDelegates, 0.04],
    [troubles.strangers, 0.02],
    [tight('maxTreeChildren', 1, 2, 2, 3), 0.1],
    [tight('maxRoundChildren', 1, 2), 0.1],
    [tight('maxDepth', 1), 0.02],
  ],
  spend: [
    [troubles.budgets, 0.26],
    [tight('maxTreeModelCalls', 2, 3, 5, 7, 10), 0.14],
    [tight('maxTreeTokens', 1500, 3000), 0.05],
  ],
  queues: [
    [tight('maxConcurrentModelCalls', 1, 1, 2), 0.18],
    [tightenTimeout, 0.2],
    [troubles.twins, 0.08],
  ],
  rounds: [
    [tightenRound, 0.14],
    [troubles.topFaults, 0.1],
    [troubles.slowTop, 0.05],
    [troubles.wakes, 0.12],
    [troubles.fruitlessTurns, 0.02],
    [troubles.topBudget, 0.03],
    [borrowSetting, 0.03],
    [plugins.ignoredChoice, 0.015],
  ],
  store: [
    [slowStore, 0.18],
    [troubles.outages, 0.18],
    [tight('startTimeout', 250), 0.04],
    [noClaims, 0.02],
    [damagedRecords, 0.05],
    [badReads, 0.04],
  ],
} satisfies Record<string, Troubles>;
const THEME_BOOST = 3.5;
const FILES_SHARE = 0.025;
const BOUNDS_OFF_SHARE = 0.06;

/**
 * What a story has gained once it is grown. Short ones with common troubles find a shallow bug soonest. Long ones
 * find more in as many runs, and by then the rare troubles have more left to show.
 */
const GROWN = { extraTurns: 5, leastShare: 0.07 };

function troublesOnTheCore({ random }: Means, leastShare: number): Troubles {
  const themes = Object.values(THEMES);
  const chosen = random.pick(themes);
  return themes.flatMap(
    (theme): Troubles =>
      theme.map(([trouble, share]) => [
        trouble,
        Math.max(share, leastShare) * (theme === chosen ? THEME_BOOST : 1),
      ]),
  );
}

/** The generator knows what may be asked of a program, so nearly all of its trouble is borrowed. */
const ON_A_PROGRAM: Troubles = [
  [borrowTheme, 0.6],
  ...Array(5).fill([borrowCall, 0.65]),
  ...Array(3).fill([borrowTurn, 0.55]),
  [troubles.toolErrors, 0.4],
  [troubles.stubbornTools, 0.2],
  [troubles.crowd, 0.15],
  [borrowSetting, 0.5],
  [borrowLimit, 0.3],
  [tightenCount, 0.7],
  [tightenTimeout, 0.4],
  [tightenRound, 0.15],
];

/**
 * A scenario in which much happens to few children. A bug that needs three things in a row mostly needs them to
 * happen to one child, which a wide tree leaves to chance. `growth` is from 0 to 1.
 */
export function story(means: Means, growth = 0): Scenario | undefined {
  const { random, repertoire } = means;
  const draft = new Draft({ name: 'story', agents: [] }, UNPLAYED, means);
  const lengthMs = writePlot(draft, Math.floor(growth * GROWN.extraTurns));
  const leastShare = growth * GROWN.leastShare;
  for (const [trouble, share] of repertoire.program ? ON_A_PROGRAM : troublesOnTheCore(means, leastShare))
    if (random.chance(share)) trouble(draft);
  if (!repertoire.program && random.chance(BOUNDS_OFF_SHARE + leastShare)) troubles.boundsOff(draft);
  writeEvents(draft, lengthMs);
  if (!repertoire.program && random.chance(Math.max(FILES_SHARE, leastShare))) plugins.files(draft);
  return draft.finish();
}
