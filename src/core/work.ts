import type { Call, Caller } from './call.ts';
import type { WorkEventDetail } from './events.ts';
import type { Message, Model, Reply, Tool, ToolCall, ToolMessage, ToolSpec } from './model.ts';
import { revoked } from './revoked.ts';
import type { Assignment } from './runner.ts';
import type { Thread } from './thread.ts';
import { callTool } from './tool-call.ts';

/** What a round and a leg have in common: an agent at work, with access that can be revoked. */
export abstract class Work implements Assignment, Caller {
  readonly id: string;
  readonly thread: Thread;
  readonly task: string;
  readonly calls = new Set<Call>();
  abstract readonly budget: number | null;
  /** What the model call in flight has streamed so far. */
  draft = { text: '', reasoning: '' };
  reportedPartial: unknown;
  hasAccess = true;
  /** Each releases one caller from a model or tool call in flight. */
  readonly interrupts = new Set<() => void>();
  private readonly controller = new AbortController();

  constructor(id: string, thread: Thread, task: string) {
    this.id = id;
    this.thread = thread;
    this.task = task;
  }

  get agent(): string {
    return this.thread.agent.id;
  }

  get messages(): readonly Message[] {
    return this.thread.transcript.messages;
  }

  get tools(): readonly ToolSpec[] {
    return this.thread.agent.toolSpecs();
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  abstract callModel(model: Model): Promise<Reply>;

  /** A model call went silent, or ended with no finish marker. */
  abstract loseModel(how: 'stalled' | 'cut'): void;

  callTool(call: ToolCall, tool?: Tool): Promise<ToolMessage> {
    return this.hasAccess ? callTool(this, call, tool) : Promise.reject(revoked);
  }

  reportPartial(partial: unknown): void {
    this.reportedPartial = partial;
  }

  emit(detail: WorkEventDetail): void {
    this.thread.scope.emit(Object.assign(detail, { workId: this.id, agent: this.agent }));
  }

  /** Waits for `promise`, but no longer than the work has access. */
  whileLive<T>(promise: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const interrupt = (): void => reject(revoked);
      this.interrupts.add(interrupt);
      promise.then(
        (value) => {
          this.interrupts.delete(interrupt);
          resolve(value);
        },
        (error) => {
          this.interrupts.delete(interrupt);
          reject(error);
        },
      );
    });
  }

  /** Ends everything that the agent itself has in flight. */
  protected shutDown(abort: boolean): void {
    this.thread.scope.runtime.guards.revoke(this);
    for (const call of this.calls) call.stopWaiting();
    if (abort) this.controller.abort(revoked);
  }
}
