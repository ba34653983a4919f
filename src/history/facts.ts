import { countWhile, groupBy } from '../support/lists.ts';
import type { Actor, Call, CallResult, History, Moment } from './history.ts';
import { isRemade } from './history.ts';
import { splitAtRestarts } from './restarts.ts';
import { Storage } from './storage.ts';
import { budgetOf, hasRun, isByHost, isDraining, isUnmade, newWork, type Work } from './work.ts';

/** Something that a model was told about a call: as its result, or later from the inbox. */
export interface Delivery<S extends Work = Work> {
  call: Call;
  result: CallResult;
  late: boolean;
  /** The leg that it speaks of. */
  about: S | undefined;
}

export const startsLeg = ({ kind }: Call): boolean => kind === 'delegate' || kind === 'resume';

/** A history with its indexes. */
export class Facts<S extends Work = Work> {
  readonly history: History;
  readonly storage: Storage;
  readonly rounds: S[];
  /** The legs that were asked for, in the order of their calls. */
  readonly legs: S[] = [];
  readonly allWork: S[];
  /** The calls that the target had to answer: not those of a reply that came after its abort, or was cut and dropped, or that were never made. */
  readonly calls: Call[] = [];
  readonly deliveries: Delivery<S>[] = [];
  /** The ids that can be delegated to. */
  private readonly childAgents: Set<string>;
  private readonly byCall: (S | undefined)[] = [];
  private readonly byThread: Map<number | null, S[]>;
  private readonly byTree: Map<number | null, S[]>;
  private readonly cancels: Map<number | null, Call[]>;
  private readonly byParent: Map<S | undefined, S[]>;
  private readonly bySubject: Map<S | undefined, Delivery<S>[]>;
  private children: Map<number | null, S[]> | undefined;

  constructor(history: History) {
    this.history = history;
    this.storage = new Storage(history);
    this.rounds = history.rounds.map(
      (round) => newWork(`round ${round.id + 1}`, round, undefined, undefined) as S,
    );
    for (const work of this.rounds) work.budget = history.agents[0]?.maxModelCalls ?? null;
    this.childAgents = new Set(history.agents.slice(1).map(({ id }) => id));
    const legs = new Map(history.legs.map((leg) => [leg.call, leg]));
    const agentBudgets = new Map(history.agents.map(({ id, maxModelCalls }) => [id, maxModelCalls]));
    const askedAgain: Call[] = [];
    for (const whole of history.calls) {
      const [call = whole, ...later] = whole.asks ? splitAtRestarts(history, whole) : [];
      if (later.length > 0) askedAgain.push(...later);
      const caller = this.actorOf(call);
      const reply = history.modelCalls[call.turn ?? -1];
      if (!isByHost(call)) caller.calls.push(call);
      if (!reply?.aborted && reply?.outcome !== 'cut' && !isUnmade(history, call)) this.calls.push(call);
      if (!startsLeg(call)) continue;
      const work = newWork(`"${call.name}"`, undefined, call, caller) as S;
      work.leg = legs.get(call.id);
      work.accepted = work.leg !== undefined || call.launch !== null || call.ids.childId !== undefined;
      work.budget = budgetOf(history, call, caller, agentBudgets);
      this.byCall[call.id] = work;
      this.legs.push(work);
    }
    for (const modelCall of history.modelCalls) {
      const { modelCalls } = this.actorOf(modelCall);
      // A request that was refused as too long, and then made again, was no turn and cost nothing.
      // A turn that a drain cut off in its summary has been paid for.
      const last = modelCalls.at(-1);
      const summary = history.sideCalls[last?.summary ?? -1];
      if (isRemade(last?.outcome) && !(summary?.aborted && isDraining(history, summary.aborted)))
        modelCalls.pop();
      modelCalls.push(modelCall);
    }
    this.allWork = this.rounds.concat(this.legs);
    const accepted = this.allWork.filter((work) => work.accepted);
    this.byThread = groupBy(accepted, ({ thread }) => thread);
    this.byTree = groupBy(accepted, ({ tree }) => tree);
    this.byParent = groupBy(accepted, ({ call, parent }) => (isByHost(call) ? undefined : parent));
    for (const call of askedAgain) {
      // It now belongs to the round or leg in which its agent went on.
      const heir = this.workOf(this.actorOf(call).thread).findLast(
        ({ round, leg }) => ((round?.began ?? leg?.started)?.step ?? Infinity) < call.issued.step,
      ) as S;
      Object.assign(call, { leg: heir.call?.id ?? null, round: heir.round?.id ?? null });
      heir.calls.push(call);
      this.calls.push(call);
    }
    const cancels = this.calls.filter(
      (call) => call.kind === 'cancel' && this.owns(call) && call.results[0]?.claim.status !== 'not_started',
    );
    this.cancels = groupBy(cancels, ({ child }) => child);

    for (const call of history.calls) {
      if (call.kind === 'tool' || isUnmade(history, call)) continue;
      for (const result of call.results)
        this.deliveries.push({ call, result, late: false, about: this.subjectOf(call) });
    }
    for (const { notices, outcome } of history.modelCalls) {
      for (const result of isRemade(outcome) ? [] : notices) {
        const call = history.calls[result.call ?? -1];
        if (call) this.deliveries.push({ call, result, late: true, about: this.byCall[call.id] });
      }
    }
    this.bySubject = groupBy(this.deliveries, ({ about }) => about);
  }

  deliveriesAbout(work: S | undefined): readonly Delivery<S>[] {
    return this.bySubject.get(work) ?? [];
  }

  /** The agents that a round or leg may delegate to: those that its own names, or else those that its parent may. */
  delegatesOf({ call, parent }: S): ReadonlySet<string> {
    const { agents, calls } = this.history;
    const id = calls[call?.child ?? -1]?.subject;
    const named = (parent ? agents.find((agent) => agent.id === id) : agents[0])?.delegates;
    return named ? new Set(named) : parent ? this.delegatesOf(parent) : this.childAgents;
  }

  /** Whether the host that was at work at this moment no longer had the agent. */
  wasRemoved(agent: string | undefined, { step }: Moment): boolean {
    return this.history.agents.some(({ id, removed }) => removed && id === agent && removed.step <= step);
  }

  /** The legs that a round or leg asked for and got. */
  legsUnder(parent: S): readonly S[] {
    return this.byParent.get(parent) ?? [];
  }

  /** The first leg of each child that a thread has run, over all its own legs or rounds. */
  childrenOf(thread: number | null): readonly S[] {
    this.children ??= groupBy(
      this.legs.filter((work) => work.call?.kind === 'delegate' && hasRun(work)),
      ({ parent }) => parent?.thread ?? null,
    );
    return this.children.get(thread) ?? [];
  }

  actorOf({ leg, round }: Actor): S {
    return (leg === null ? this.rounds[round as number] : this.byCall[leg]) as S;
  }

  /** A child's legs, or the top agent's rounds. */
  workOf(thread: number | null): readonly S[] {
    return this.byThread.get(thread) ?? [];
  }

  /** A child's last leg to have called the model, of those asked for before a moment, and those after it. */
  latestLegs(child: number | null, { step }: Moment): readonly S[] {
    const allWork = this.workOf(child ?? -1);
    const count = countWhile(allWork, ({ call }) => (call?.issued.step ?? 0) < step);
    let first = count - 1;
    while (first > 0 && (allWork[first]?.modelCalls[0]?.began.step ?? Infinity) > step) first -= 1;
    return allWork.slice(Math.max(0, first), count);
  }

  legsInTree(tree: number | null): readonly S[] {
    return this.byTree.get(tree) ?? [];
  }

  cancelsOf(child: number | null): readonly Call[] {
    return this.cancels.get(child) ?? [];
  }

  /** The call is about a child of its own caller's. */
  owns(call: Call): boolean {
    return call.child !== null && this.byCall[call.child]?.parent?.thread === this.actorOf(call).thread;
  }

  /** The leg that a call starts, or else its child's latest, leaving out those that never came to start. */
  subjectOf(call: Call): S | undefined {
    if (startsLeg(call)) return this.byCall[call.id];
    return this.owns(call) ? this.legBefore(call) : undefined;
  }

  /** The step after which a drain had passed a call's leg on. From then on it counts as started. */
  passedOnStep({ id, issued, closings: [closing] }: Call): number {
    const { drains, verbatim } = this.history;
    const drain = drains.find(({ ended }) => (ended?.step ?? Infinity) > issued.step);
    if (!drain) return Infinity;
    const paused = verbatim?.hosts
      .flatMap(({ events }) => events)
      .find(({ event, leg }) => leg === id && event.type === 'delegate:paused');
    const step = paused?.at.step ?? drain.ended?.step ?? Infinity;
    return step < (closing?.at.step ?? Infinity) ? step : Infinity;
  }

  legBefore({ id, child, issued }: Call): S | undefined {
    const { storage } = this;
    return this.workOf(child ?? -1).findLast(({ call, leg }) => {
      if (!call || call.id >= id) return false;
      const [closing] = call.closings;
      const hasStarted = leg !== undefined && leg.started.step < (closing?.at.step ?? Infinity);
      // A leg that a drain passed on is a child to the next host, whatever became of its launch.
      if (this.passedOnStep(call) < issued.step && storage.has('leg', call.id)) return true;
      if (storage.lifeAt(call.issued) < storage.lifeAt(issued)) {
        // After a crash, a leg is what its records say. A child that is known at all had a first one.
        if (closing && storage.has('outcome', call.id)) return hasStarted;
        return call.id === child || storage.has('leg', call.id);
      }
      const wasCancelled = this.cancelsOf(child).some((cancel) => cancel.id > call.id && cancel.id < id);
      return hasStarted || (!wasCancelled && (closing?.at.step ?? Infinity) > issued.step);
    });
  }
}
