import { type Limits, resolveLimits } from '../core/limits.ts';
import type { Call, CallResult, History, Leg, ModelCall, Moment } from '../history/history.ts';
import { troublesPlugins } from '../scenario/plugins.ts';
import type { Scenario, ScriptedCall } from '../scenario/schema.ts';
import type { Scheduler } from '../sim/engine.ts';
import { Ceiling } from './ceiling.ts';
import { Announcements } from './provider/announcements.ts';
import { Background } from './provider/background.ts';
import { Batches } from './provider/batches.ts';
import { Forgeries } from './provider/forgery.ts';
import { Handoffs } from './provider/handoffs.ts';
import { type Place, turnFinder } from './provider/script.ts';
import { Shortening } from './provider/shortening.ts';
import type { Habits } from './rehearsal/habits.ts';
import type { ProviderRequest, Target, World } from './target.ts';

export function emptyHistory(
  scenario: Scenario,
  target: Target,
  limits = resolveLimits(scenario.limits),
): History {
  const { ids = true, context = true, budgets = true, approver = true } = scenario.host ?? {};
  const promised = target.promises(limits);
  const takesBudgets = 'maxModelCalls' in promised && !target.ownBudgets;
  const { contract, framework, rawAnswers, strict } = target;
  return {
    limits: promised,
    host: {
      ids,
      context,
      budgets,
      ...(!approver && { approver }),
      ...(scenario.store?.upgraded && { upgraded: true }),
    },
    scenarioLimits: limits,
    agents: scenario.agents.map(({ id, maxModelCalls = null, delegates, runner }) => ({
      id,
      ...(delegates && { delegates }),
      ...(runner && { runner }),
      maxModelCalls: takesBudgets ? maxModelCalls : null,
    })),
    ...(scenario.model?.contextWindow && { contextWindow: scenario.model.contextWindow }),
    ...(scenario.host?.wake && { wakes: true }),
    target: {
      contract,
      framework,
      rawAnswers,
      ...(strict && { strict }),
      hasInbox: target.notice !== undefined,
    },
    rounds: [],
    modelCalls: [],
    sideCalls: [],
    calls: [],
    legs: [],
    invalidRequests: [],
    writes: [],
    stops: [],
    crashes: [],
    freezes: [],
    drains: [],
    trespasses: [],
    ended: { ms: 0, step: 0 },
    strays: [],
    lateTimerMs: null,
    runaway: null,
    probes: [],
    ties: 0,
    unsupported: null,
    inconclusive: null,
    capped: false,
  };
}

class Counter {
  private counts: Map<string | number, number> | undefined;

  /** Counts one more for this key, from 1. */
  next(key: string | number): number {
    this.counts ??= new Map();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count;
  }
}

/** What the parts of the world share in one run. It outlives a crash. */
export class Stage {
  readonly sim: Scheduler;
  readonly scenario: Scenario;
  readonly target: Target;
  readonly limits: Limits;
  readonly host: World['host'];
  readonly history: History;
  /** The history keeps the messages of each request. */
  readonly keepsMessages: boolean;
  readonly scripts: Map<string, (nth: number) => Place>;
  /** By call id. */
  readonly scripted: ScriptedCall[] = [];
  /** The scenario's outages, damage, resumes, listener's stops and faulty turns that have struck something. */
  readonly struck = new Set<object>();
  /** By model call id: how many user messages it was to answer. */
  readonly promptCounts: number[] = [];
  readonly legs = new Map<number, Leg>();
  readonly callsByName = new Map<string, Call>();
  /** By the target's own id of a call, and of the child that a `delegate` call asked for. */
  readonly callsByTargetId = new Map<string, Call>();
  readonly counts = {
    calls: new Counter(),
    turns: new Counter(),
    writes: new Counter(),
    retries: new Counter(),
    outages: new Counter(),
    launches: new Counter(),
    faults: new Counter(),
    requests: new Counter(),
    shapes: new Counter(),
    events: new Counter(),
  };
  /** It waits for one claim, and then for one request. */
  probe: { told(told: CallResult): void; requested(leg: number | null): void } | undefined;
  /** What each model call was asked, by its id. */
  readonly asked: Pick<ProviderRequest, 'tools' | 'instructions'>[] = [];
  /** By call id: the offered tool that a delegation was made with. */
  readonly toolNames: (string | undefined)[] = [];
  /** The calls whose arguments are no JSON, and hold their marker. */
  readonly garbled = new Set<Call>();
  /** What the first round that failed threw. */
  roundError: string | undefined;
  readonly habits: Habits;
  readonly ceiling: Ceiling;
  readonly background = new Background(this);
  readonly announcements = new Announcements(this);
  readonly batches = new Batches(this);
  readonly handoffs = new Handoffs(this);
  readonly shortening = new Shortening(this);
  readonly forgeries = new Forgeries(this);
  private readonly threads = new Map<number | null, ModelCall[]>();

  constructor(sim: Scheduler, scenario: Scenario, target: Target, habits: Habits, maxOperations?: number) {
    this.sim = sim;
    this.scenario = scenario;
    this.target = target;
    this.habits = habits;
    // What the scenario says is taken from it, so that the judge does not inherit a mistake of the core's.
    this.limits = { ...resolveLimits(scenario.limits), ...scenario.limits };
    this.history = emptyHistory(scenario, target, this.limits);
    if (target.verbatim)
      this.history.verbatim = { hosts: [], givenLimits: Object.keys(scenario.limits ?? {}), exchanges: [] };
    this.keepsMessages = this.history.contextWindow !== undefined || troublesPlugins(scenario);
    const neighbours = scenario.events?.some((event) => event.do === 'neighbour') ?? false;
    this.host = {
      streaming: scenario.host?.streaming ?? true,
      neighbours,
      rewords: scenario.host?.rewords,
      stops: scenario.host?.stops !== undefined,
      ...this.history.host,
    };
    this.ceiling = new Ceiling(this, maxOperations);
    this.scripts = new Map(scenario.agents.map((agent) => [agent.id, turnFinder(agent)]));
  }

  /** The next moment of the history. */
  now(): Moment {
    const { history } = this;
    history.ended = { ms: this.sim.now, step: history.ended.step + 1 };
    return history.ended;
  }

  /** The present, for what is only heard. It takes no step of its own, so listening changes no order. */
  meanwhile(): Moment {
    return { ms: this.sim.now, step: this.history.ended.step };
  }

  /** Names whoever acts in the keys of operations. */
  nameOf(callId: number | null): string {
    const name = callId === null ? undefined : this.history.calls[callId]?.name;
    return name === 'top' ? 'top#1' : (name ?? 'top');
  }

  /** The latest model call of a leg, or of the top agent. */
  lastTurnOf(leg: number | null): ModelCall | undefined {
    if (leg === null) return this.threads.get(null)?.at(-1);
    return this.history.modelCalls[this.legs.get(leg)?.modelCalls.at(-1) ?? -1];
  }

  /** A child's model calls over all its legs, or the top agent's. */
  modelCallsOf(child: number | null): ModelCall[] {
    const modelCalls = this.threads.get(child) ?? [];
    if (modelCalls.length === 0) this.threads.set(child, modelCalls);
    return modelCalls;
  }

  legOf(call: Call): Leg {
    let leg = this.legs.get(call.id);
    if (!leg) {
      const child = call.child ?? call.id;
      const agent = this.history.calls[child]?.subject ?? call.subject;
      leg = { call: call.id, child, agent, started: this.now(), modelCalls: [], closings: call.closings };
      this.legs.set(call.id, leg);
      this.history.legs.push(leg);
    }
    return leg;
  }

  cannotJudge(cause: string): void {
    if (!this.history.capped) this.history.inconclusive ??= cause;
    this.sim.giveUp();
  }

  cannotExpress(what: string): void {
    this.history.unsupported ??= what;
    this.sim.giveUp();
  }
}
