import type { Call, Claim, ModelCall } from '../../history/history.ts';
import { mark } from '../markers.ts';
import type { Stage } from '../stage.ts';
import type { Planned } from './calls.ts';

/** How long the model takes over each turn in which it asks after a child. None reaches Node's five minutes. */
const POLL_TURNS_MS = [1_000, 60_000, 120_000, ...Array<number>(9).fill(240_000)];

/** Nor does any take more than this of a promised bound on one model call. */
const SHARE_OF_BOUND = 0.8;

/** What the model leaves of a round's cap for its answer. */
const ANSWER_MS = 30_000;

interface Pending {
  call: Call;
  /** The model's own waits for it. */
  polls: number;
  /** The script has waited for it. */
  isAsked: boolean;
}

/** The children that work on after their call has returned, in a target with no inbox to tell of their end. */
export class Background {
  private readonly stage: Stage;
  /** By child: those whose outcome their parent has not been told. */
  readonly pending = new Map<number, Pending>();
  /** The delegations that were given a receipt, or an id beside their outcome. */
  readonly jobs = new Set<Call>();
  private scriptedLabels: Set<string | undefined> | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** Whether the agent that made a call has a tool to wait for its child with. */
  canWait({ id, turn }: Call, childId: string): boolean {
    const { target, asked, history } = this.stage;
    const caller = history.modelCalls[turn ?? -1];
    if (!caller || target.lacks?.includes('wait')) return false;
    const intent = { kind: 'wait', childId, note: mark('call', id) } as const;
    return target.phrase(intent, asked[caller.id]?.tools ?? [], caller.agent) !== undefined;
  }

  /** Notes what a call's result said of its child. */
  follow(call: Call, { status, childId }: Claim): void {
    if (this.stage.target.notice || call.child === null) return;
    const known = this.pending.get(call.child);
    if (status !== 'handed_over' || call.kind === 'cancel') {
      if (call.kind !== 'send') this.pending.delete(call.child);
    } else if (!known) this.pending.set(call.child, { call, polls: 0, isAsked: false });
    else known.isAsked = true;
    if (call.kind === 'delegate' && !call.handoff && (childId ?? status === 'handed_over'))
      this.jobs.add(call);
  }

  /**
   * A model that was given a receipt asks for the outcome before it goes on. It leaves a child that the script
   * waits for or cancels to the script, until the answer is due.
   */
  nextPoll(previous: ModelCall, isAnswerDue: boolean): { takes: number; planned: Planned[] } | undefined {
    if (this.pending.size === 0) return undefined;
    const { history, sim } = this.stage;
    const owed = [...this.pending.values()].filter(
      ({ call, polls, isAsked }) =>
        call.leg === previous.leg &&
        call.round === previous.round &&
        polls < POLL_TURNS_MS.length &&
        (!this.isScripted(call) || (isAsked && isAnswerDue)) &&
        call.ids.childId !== undefined &&
        this.canWait(call, call.ids.childId),
    );
    if (owed.length === 0) return undefined;
    const { requestTimeout, thinkTimeout } = history.limits;
    const takes = Math.min(
      POLL_TURNS_MS[Math.min(...owed.map(({ polls }) => polls))] as number,
      Math.floor(SHARE_OF_BOUND * Math.min(requestTimeout ?? Infinity, thinkTimeout ?? Infinity)),
    );
    const capMs =
      (history.rounds[previous.round ?? -1]?.armed?.ms ?? 0) + (history.limits.roundCap ?? Infinity);
    if (previous.leg === null && sim.now + takes + ANSWER_MS > capMs && owed.every(({ polls }) => polls > 0))
      return undefined;
    for (const child of owed) child.polls += 1;
    const planned = owed.map(({ call: { id, child, name } }) => ({
      scripted: { wait: name },
      name: `wait for ${name}`,
      place: null,
      child: child ?? id,
    }));
    return { takes, planned };
  }

  private isScripted({ labelled, name }: Call): boolean {
    this.scriptedLabels ??= new Set(
      this.stage.scenario.agents.flatMap(({ script }) =>
        script.flatMap(({ calls = [] }) => calls.map(({ wait, cancel }) => wait ?? cancel)),
      ),
    );
    return labelled && this.scriptedLabels.has(name);
  }
}
