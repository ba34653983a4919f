import type { History } from '../../history/history.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { idsIn } from '../results/ids.ts';
import { disownsAnswer } from '../results/meaning.ts';
import { answersIn } from '../results/parts.ts';
import type { Target } from '../target.ts';
import { ANY_ROLE, type Habit, Habits } from './habits.ts';

type Play = (scenario: Scenario, habits: Habits) => Promise<History>;

/** Which requests with no tools play no agent. The first guess under which a child runs is kept. */
const GUESSES = [
  { top: true, child: true },
  { top: true, child: false },
  { top: false, child: false },
];

/** One healthy delegation. The child is slow enough that a receipt comes before its answer. */
export const rehearsalOf = (role: string, count = 1): Scenario =>
  ({
    name: 'rehearsal',
    agents: [
      { id: role === 'lead' ? 'top' : 'lead', script: [{ calls: [{ delegate: role, count }] }] },
      { id: role, script: [{ takes: 1_500 }] },
    ],
  }) as Scenario;

function habitIn({ calls, modelCalls }: History, hasTools: boolean, openings: Map<number, string>): Habit {
  const told = [...calls.flatMap(({ results }) => results), ...modelCalls.flatMap(({ notices }) => notices)];
  const outcome = told.find(({ claim }) => claim.status !== 'handed_over');
  // A result that is an error, or that a summary took its words from, is no model of a success.
  const isSuccess = outcome?.claim.status === 'completed' || outcome?.text.includes('[hb:a');
  const isResult = (id: number): boolean =>
    outcome?.markers.some((marker) => marker.kind === 'text' && marker.id === id) ||
    outcome?.text === modelCalls[id]?.text;
  const own = [...openings].filter(([id]) => isResult(id)).map(([, wording]) => wording);
  return {
    sideCalls: [...openings].flatMap(([id, wording]) =>
      (id < 0 || own.length > 0) && !own.includes(wording) ? wording : [],
    ),
    starts: true,
    hasTools,
    background: calls[0]?.results[0]?.claim.status === 'handed_over',
    success: outcome && isSuccess && !disownsAnswer(outcome.text) ? outcome.text : '',
  };
}

const requestsIn = ({ modelCalls, sideCalls }: History): number => modelCalls.length + sideCalls.length;

/** Whether a list of two led to the work of one child, with nothing left out. Less than that is for the judge. */
function isForOneChild(one: History, two: History, tasksRead: Set<number>): boolean {
  const [leg, another] = two.legs;
  // The task was in another argument, which has no tag in a call with several.
  if (!leg) return two.inconclusive !== null || requestsIn(two) >= requestsIn(one);
  return !another && tasksRead.size === 2 && leg.modelCalls.length <= (one.legs[0]?.modelCalls.length ?? 0);
}

/** Whether two tasks got one id, which stands for both or which could not be told from the other's. */
function sharesId({ calls: [first, second, ...waits] }: History): boolean {
  if (first?.ids.childId === undefined || first.ids.childId !== second?.ids.childId) return false;
  const hasBoth = waits.some(({ results: [result] }) => answersIn(result?.text ?? '').size > 1);
  return hasBoth || idsIn(first.results[0]?.text ?? '').length > 1;
}

/** Learns what a second task in the list leads to. */
async function rehearseList(habits: Habits, play: Play, role: string, one: History): Promise<void> {
  const tasksRead = new Set<number>();
  habits.lists = 'several';
  habits.tasksRead = tasksRead;
  const two = await play(rehearsalOf(role, 2), habits);
  habits.tasksRead = undefined;
  if (isForOneChild(one, two, tasksRead)) habits.lists = 'one child';
  else if ((two.unsupported ?? two.inconclusive) !== null || sharesId(two)) habits.lists = 'single';
}

/** Plays one healthy delegation to each role, to learn what the target does when all is well. */
export async function rehearse(target: Target, play: Play): Promise<Habits> {
  const habits = new Habits();
  habits.topHasTools = !target.direct;
  /** A role whose task went into a list, which may as well be for one child. */
  let listing: [role: string, history: History] | undefined;
  for (const role of new Set([ANY_ROLE, ...(target.roles ?? [])])) {
    habits.roles.set(role, new Habits().of(role));
    for (const { top, child } of GUESSES) {
      const guess = new Habits();
      guess.topHasTools = top;
      guess.openings = new Map();
      guess.roles.set(role, { ...guess.of(role), hasTools: child });
      const history = await play(rehearsalOf(role), guess);
      if (history.legs.length === 0) continue;
      habits.topHasTools = top;
      if (history.calls[0]?.batch) listing ??= [role, history];
      if (role === ANY_ROLE) habits.rehearsal = history;
      habits.roles.set(role, habitIn(history, child, guess.openings));
      break;
    }
  }
  if (listing) await rehearseList(habits, play, ...listing);
  return habits;
}
