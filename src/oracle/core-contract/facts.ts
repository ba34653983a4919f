import * as general from '../../history/facts.ts';
import type { Call, History, Interlude, ModelCall, Moment } from '../../history/history.ts';
import { type Work as GeneralWork, isByHost, turnBegan } from '../../history/work.ts';
import { tokensReachedAt } from '../evidence/spend.ts';

/** A reason for a round or a leg to end, in the words that its result should use. */
export interface Cause {
  status: string;
  reason?: string;
  at: Moment;
  /** False when it allows an end without demanding one, such as an error that a client may retry. */
  binding: boolean;
  /** The work ended by itself, so its outcome may wait for the store. */
  natural: boolean;
  /** For a sentence: "... although <says> at 5m". */
  says: string;
}

export interface Work extends GeneralWork {
  causes: Cause[];
  /** The first binding cause. */
  end?: Cause;
}

/** Whoever waits for a call. */
type Waiter = Pick<Work, 'round' | 'causes' | 'end' | 'modelCalls'>;

/** It waits outside any round, and nothing ends its wait. */
const HOST: Waiter = { causes: [], modelCalls: [] };

export type Delivery = general.Delivery<Work>;

/** The moment that a timer is due. It may fire before anything else of that instant. */
export const dueAt = (ms: number): Moment => ({ ms, step: Infinity });

/** A client's retry is part of the call that it repeats. */
export const countedCalls = ({ modelCalls }: Work): ModelCall[] =>
  modelCalls.filter(({ viaClient }, index) => {
    const before = modelCalls[index - 1]?.outcome;
    return !viaClient || before === undefined || before === 'calls' || before === 'answer';
  });

/** A history's indexes, with room for the causes that end each round and leg. */
export class Facts extends general.Facts<Work> {
  private readonly treeCalls = new Map<number | null, Moment[]>();
  private readonly treeTokens = new Map<number | null, Moment | undefined>();

  constructor(history: History) {
    super(history);
    for (const work of this.allWork) {
      work.causes = [];
      work.end = undefined;
    }
  }

  /** When each model call in a tree began, in order. */
  modelCallsInTree(tree: number | null): Moment[] {
    let began = this.treeCalls.get(tree);
    if (!began) {
      began = [];
      for (const work of this.legsInTree(tree))
        for (const modelCall of work.modelCalls) began.push(turnBegan(modelCall));
      began.sort((a, b) => a.step - b.step);
      this.treeCalls.set(tree, began);
    }
    return began;
  }

  /** The earliest that a tree may count as spent. A crash or damage may have cost each of its legs one unrecorded call. */
  treeSpentAt(tree: number | null, moment: Moment): Moment | undefined {
    const byCalls = this.callsSpentAt(tree, moment);
    const byTokens = this.tokensSpentAt(tree);
    return byCalls && byTokens && byTokens.step < byCalls.step ? byTokens : (byCalls ?? byTokens);
  }

  tokensSpentAt(tree: number | null): Moment | undefined {
    const limit = this.history.limits.maxTreeTokens;
    if (limit && !this.treeTokens.has(tree))
      this.treeTokens.set(tree, tokensReachedAt(this.legsInTree(tree), limit));
    return this.treeTokens.get(tree);
  }

  private callsSpentAt(tree: number | null, moment: Moment): Moment | undefined {
    const limit = this.history.limits.maxTreeModelCalls;
    if (!limit) return undefined;
    const unsent = this.history.listenerStops?.filter(({ on }) => on === 'model:started').length ?? 0;
    const isDamaged = this.history.reads?.some(
      ({ began, flaws }) => flaws.length > 0 && began.step < moment.step,
    );
    const unrecorded =
      unsent + (this.storage.lifeAt(moment) > 0 || isDamaged ? this.legsInTree(tree).length : 0);
    if (limit - unrecorded > this.history.modelCalls.length) return undefined;
    return limit > unrecorded ? this.modelCallsInTree(tree)[limit - unrecorded - 1] : { ms: 0, step: 0 };
  }

  /** No freeze or drain fell between these moments. One that does moves every instant that is counted across it. */
  isSteady(since: Moment, until: Moment | null | undefined): boolean {
    const { freezes, drains } = this.history;
    const overlaps = ({ began, ended }: Interlude): boolean =>
      began.ms <= (until?.ms ?? Infinity) && (ended?.ms ?? Infinity) >= since.ms;
    return !freezes.some(overlaps) && !drains.some(overlaps);
  }

  /** The first drain that found this leg at work, and so may have passed it to the next host. */
  drainOf({ call, accepted }: Work): Interlude | undefined {
    if (!call || !accepted) return undefined;
    const over = call.closings[0]?.at.step ?? Infinity;
    const life = this.storage.lifeAt(call.issued);
    return this.history.drains.find(
      ({ began, ended }) =>
        (ended?.step ?? Infinity) > call.issued.step &&
        began.step < over &&
        this.storage.lifeAt(began) === life,
    );
  }

  /** The crash that ended a round or leg, unless something else had. One that a drain has paused may outlive any. */
  crashOf(work: Work): Moment | undefined {
    const since = (work.call?.issued ?? work.round?.began) as Moment;
    return this.drainOf(work) ? undefined : this.history.crashes[this.storage.lifeAt(since)];
  }

  /** A drain had passed this leg on by then. To the next host it has started, whatever became of its launch. */
  wasPassedOn(work: Work, { step }: Moment): boolean {
    return work.call !== undefined && this.drainOf(work) !== undefined && this.passedOnStep(work.call) < step;
  }

  waiterOf(call: Call): Waiter {
    return isByHost(call) ? HOST : this.actorOf(call);
  }

  /** When only the reserve of a round is left. A leg has none. */
  reserveMs({ round }: Waiter): number {
    const { roundCap, handOverReserve } = this.history.limits;
    const armed = round?.armed;
    return armed && roundCap && typeof handOverReserve === 'number'
      ? armed.ms + roundCap - handOverReserve
      : Infinity;
  }
}
