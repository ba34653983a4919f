import { isDeepStrictEqual } from 'node:util';
import type { ToolSpec } from '../../core/ports/model.ts';
import type { Call, ModelCall } from '../../history/history.ts';
import { mark } from '../markers.ts';
import type { Stage } from '../stage.ts';
import type { Planned } from './calls.ts';

/** Delegations that pass the conversation itself to the child, and so give it no task of its own. */
export class Handoffs {
  private readonly stage: Stage;
  /** By model call id: the calls of its scripted turn that it left for the next. */
  private readonly deferred = new Map<number, readonly Planned[]>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** The calls that a turn can make. Only one agent can hold the conversation, so a handoff goes alone. */
  takeTurns(turn: ModelCall, planned: readonly Planned[], offered: readonly ToolSpec[]): readonly Planned[] {
    const { target, history } = this.stage;
    if (planned.length < 2 || target.contract) return planned;
    const task = mark('task', history.calls.length);
    const first = planned.findIndex(
      ({ scripted: { delegate: agent } }) =>
        agent !== undefined && target.phrase({ kind: 'delegate', agent, task }, offered, turn.agent)?.handoff,
    );
    const count = first < 0 ? planned.length : Math.max(1, first);
    if (count < planned.length) this.deferred.set(turn.id, planned.slice(count));
    return planned.slice(0, count);
  }

  /** Whether this turn handed off, and its round ended well with no further turn of the top agent's. */
  endedRound({ calls, round }: ModelCall): boolean {
    const { history } = this.stage;
    return (
      history.rounds[round ?? -1]?.outcome === 'answered' && calls.some((id) => history.calls[id]?.handoff)
    );
  }

  leftBy({ id }: ModelCall): readonly Planned[] | undefined {
    return this.deferred.get(id);
  }

  /** An agent's last turn. A handoff may be left out of the transcript that it gets back, but it was made. */
  lastTurnOf(
    child: number | null,
    round: number | null,
    shown: ModelCall | undefined,
  ): ModelCall | undefined {
    const { history, legs, target } = this.stage;
    if (target.contract) return shown;
    const turns = this.stage.modelCallsOf(child);
    for (let index = turns.length - 1; index >= 0 && turns[index] !== shown; index -= 1) {
      const turn = turns[index] as ModelCall;
      if (turn.round === round && turn.calls.some((id) => history.calls[id]?.handoff && legs.has(id)))
        return turn;
    }
    return shown;
  }

  /** All agents may hand off by a tool of one name, whose parameters then give each its own choice of receivers. */
  private isOffered({ id, turn, handoff }: Call, tools: readonly ToolSpec[]): boolean {
    const { toolNames, asked } = this.stage;
    const isCalled = ({ name }: ToolSpec): boolean => name === toolNames[id];
    const [then, now] = [asked[turn ?? -1]?.tools.find(isCalled), tools.find(isCalled)];
    return !then || (now !== undefined && (!handoff || isDeepStrictEqual(now.parameters, then.parameters)));
  }

  /**
   * The call whose child is making a request that bears its caller's marker. No agent is offered the tool that
   * hands off to itself. `turns` are those in the request.
   */
  holderAfter(last: ModelCall | undefined, tools: readonly ToolSpec[], turns: ModelCall[]): Call | undefined {
    const { history, legs, scripts } = this.stage;
    const call = last?.calls
      .map((id) => history.calls[id] as Call)
      .find((each) => {
        const { id, handoff, subject } = each;
        // After a call to a made-up agent, a request with no tools is the caller's own last turn.
        if (!handoff && !scripts.has(subject)) return false;
        return !this.isOffered(each, tools) && (handoff || (!legs.has(id) && turns.includes(last)));
      });
    if (!call) return undefined;
    call.handoff = true;
    return this.holderAfter(this.stage.lastTurnOf(call.id), tools, turns) ?? call;
  }
}
