import { setMaxListeners } from 'node:events';
import { readReport } from '../ports/intake.ts';
import type { Tool, ToolCall, ToolMessage, Usage, UserMessage, Whereabouts } from '../ports/model.ts';
import type { Approval, Assignment, RunnerReport } from '../ports/runner.ts';
import { isBlank } from '../text.ts';
import type { Draft } from '../threads/partial.ts';
import type { Thread } from '../threads/thread.ts';
import { readResult } from '../tools/read-result.ts';
import { addUsage } from '../usage.ts';
import { askHost } from './approval.ts';
import { Caller } from './caller.ts';
import { contextOf, lineOf, type Origin } from './origin.ts';
import { revoked } from './revoked.ts';
import { ToolSlots } from './tool-slots.ts';

/** Makes one tool call. Work uses tools and a tool starts work, so it is passed down and not imported. */
export type Toolbox = (work: Work, call: ToolCall, tool?: Tool, approval?: Approval) => Promise<ToolMessage>;

/** A model call went silent, ended with no finish marker, or met a content filter. */
export type ModelLoss = 'stalled' | 'cut' | 'filtered';

/** What a round and a leg have in common: an agent at work, with access that can be revoked. */
export abstract class Work extends Caller {
  readonly task: string;
  /** Its task as the transcript had it at its first turn. A runner's hooks may have reworded it. */
  heldTask: string | undefined;
  readonly whereabouts: Whereabouts;
  readonly toolSlots: ToolSlots;
  /** Of its own model calls. */
  protected usage: Usage | undefined;
  /** Where its own part of the transcript begins. */
  protected firstMessage = Infinity;
  protected uncheckedPrompt: UserMessage | undefined;
  /** What a runner that calls its model by itself last gave `reportPartial`. */
  protected reportedPartial: unknown;
  private access = true;
  private latestDraft: Draft = { text: '', reasoning: '' };
  /** Its runner makes its model calls through the core. */
  protected calledModel = false;
  /** Its runner keeps the transcript itself. */
  private revised = false;
  protected modelCallsInFlight = 0;
  /** Each releases one caller from a model or tool call in flight. */
  private readonly interrupts = new Set<() => void>();
  /** Each withdraws one request for approval. */
  private withdrawals: Set<() => void> | undefined;
  private readonly controller = new AbortController();

  constructor(id: string, thread: Thread, task: string, origin: Origin) {
    super(id, thread, origin);
    this.task = task;
    this.toolSlots = new ToolSlots(thread.scope.runtime.limits.maxConcurrentTools);
    this.whereabouts = {
      conversationId: thread.scope.conversationId,
      childId: thread.parent ? thread.id : undefined,
      agent: thread.agent.id,
      context: contextOf(origin),
    };
  }

  override get hasAccess(): boolean {
    return this.access;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** What its model has produced that is in no turn. */
  get draft(): Draft {
    return this.latestDraft;
  }

  abstract loseModel(how: ModelLoss): void;

  /** A request that was refused is about to be made again, as part of a turn that has been counted. */
  askAgain?(): void;

  /** A call needs approval, and the core has no `approve`. */
  abstract lackApprover(message: string): void;

  /** Stops for a drain, at a point from which another host can go on. */
  abstract pause(): void;

  /** A model call has no effects, so work pauses in one: in the call that is in flight, or else in its next. */
  drain(): void {
    if (this.modelCallsInFlight > 0) this.pause();
    for (const withdraw of this.withdrawals ?? []) withdraw();
  }

  /** A model call has begun, or its reply has come. A reply that has come is acted on, even in a drain. */
  countModelCall(change: 1 | -1): void {
    this.modelCallsInFlight += change;
  }

  /** Once the work has ended, its totals have been told and stored, so they stay as they are. */
  spendTokens(usage: Usage | undefined): void {
    if (!usage || !this.access) return;
    this.usage = addUsage(this.usage, usage);
    this.thread.ledger.spendTokens(usage);
    this.origin.roundLedger?.spendTokens(usage);
  }

  onDrain(withdraw: () => void): void {
    this.withdrawals = (this.withdrawals ?? new Set<() => void>()).add(withdraw);
  }

  offDrain(withdraw: () => void): void {
    this.withdrawals?.delete(withdraw);
  }

  /** Says whose work this is. V8 is many times slower to add fields to a spread than to assign them. */
  located<Fields extends object>(fields: Fields): Fields & Whereabouts {
    return Object.assign(fields, this.whereabouts);
  }

  keepDraft(draft: Draft): void {
    this.latestDraft = draft;
  }

  /** All that a runner can reach. Its functions need no `this`, so it can be destructured. */
  assign(callModel: Assignment['callModel'], toolbox: Toolbox): Assignment {
    const { agent, transcript, scope } = this.thread;
    // Providers' clients leave a listener on the signal for each call, and Node warns at the eleventh.
    setMaxListeners(Infinity, this.signal);
    return this.located<Omit<Assignment, keyof Whereabouts>>({
      task: this.task,
      uncheckedPrompt: this.uncheckedPrompt,
      values: scope.values,
      messages: transcript.messages,
      tools: this.thread.toolSpecs,
      readResult: agent.readResult,
      readerOf: (messages) => readResult(this.thread, messages),
      above: this.origin.runners.slice(0, -1),
      budget: this.budget?.limit ?? null,
      signal: this.signal,
      callModel: (model) => {
        this.calledModel = true;
        return callModel(model);
      },
      callTool: (call, tool, approval) =>
        this.access ? toolbox(this, call, tool, approval) : Promise.reject(revoked),
      approve: (call, question) => askHost(this, call, transcript.findSlot(call), question),
      reopenWaiting: () => {
        const calls = this.access ? transcript.reopenWaiting() : [];
        // Such work goes through the core, and so a drain can pause it.
        this.calledModel ||= calls.length > 0;
        return calls;
      },
      revise: (from, change) => {
        if (!this.access) return;
        this.revised = true;
        this.firstMessage = Math.min(this.firstMessage, transcript.revise(from, change));
      },
      keep: (name, value) => {
        if (!this.access || scope.values.get(name) === value) return;
        scope.values.set(name, value);
        lineOf(this.thread)[0]?.journal.append({ type: 'value', name, value });
      },
      reportPartial: (partial) => {
        this.reportedPartial = partial;
      },
    });
  }

  /** A runner that called its model by itself has left no turn in the transcript, so its answer becomes one. */
  accept(returned: string | RunnerReport): RunnerReport {
    const report = readReport(returned);
    if (!this.usage) this.spendTokens(report.usage);
    if (this.access && !this.calledModel && !this.revised && !isBlank(report.answer)) {
      const reply = { role: 'assistant', text: report.answer, reasoning: '', toolCalls: [] } as const;
      this.thread.transcript.addTurn([], [], reply);
    }
    return report;
  }

  onRevoke(interrupt: () => void): void {
    this.interrupts.add(interrupt);
  }

  offRevoke(interrupt: () => void): void {
    this.interrupts.delete(interrupt);
  }

  /** Waits for `promise`, but no longer than the work has access. */
  whileLive<T>(promise: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const interrupt = (): void => reject(revoked);
      if (this.access) this.onRevoke(interrupt);
      else interrupt();
      promise.then(
        (value) => {
          this.offRevoke(interrupt);
          resolve(value);
        },
        (error) => {
          this.offRevoke(interrupt);
          reject(error);
        },
      );
    });
  }

  /** Ends everything that the agent itself has in flight. If it ignores that, it can still start no call. */
  protected shutDown(abort: boolean): void {
    this.access = false;
    for (const interrupt of this.interrupts) interrupt();
    this.stopWaiting();
    if (abort) this.controller.abort(revoked);
  }
}
