import type { Conversation } from '../core/conversation.ts';
import type { Core } from '../core/core.ts';
import type { ApprovalRequest, Decision } from '../core/ports/approval.ts';
import type { CoreEvent } from '../core/ports/events.ts';
import type { Mistake, Seen, Thrown } from '../history/history.ts';
import type { World } from '../world/target.ts';

function thrown(error: unknown): Thrown {
  const { name, message, outcome, reason, cause } = Object(error);
  return { name, message, outcome, reason, hasCause: cause !== undefined };
}

/** Uses a conversation as a product's front end does, and tells the world what it sees. It changes nothing in a run. */
export class FrontEnd {
  private readonly world: World;
  private core: Core | undefined;
  private conversation: Conversation | undefined;
  /** Of the prompt that has not settled. */
  answer: Promise<string> | undefined;
  private events = 0;
  private asks = 0;
  private rounds = 0;
  private isInRound = false;
  private lastAsk: Seen | undefined;
  private lastEnd: Seen | undefined;

  constructor(world: World) {
    this.world = world;
  }

  attach(core: Core, conversation: Conversation): void {
    this.core = core;
    this.conversation = conversation;
  }

  hear(event: CoreEvent): void {
    const { type } = event;
    const seen = this.world.overheard(event);
    this.events += 1;
    if (type === 'round:started' || type === 'round:ended') this.isInRound = type === 'round:started';
    if (type === 'round:ended') this.lastEnd = seen;
    if (type === 'approval:requested') this.lastAsk = seen;
    if (type === 'round:ended' && !seen) this.askIfLost();
    if (type === 'conversation:lost' && this.conversation)
      this.attempt('prompt when lost', this.conversation.prompt('Again.'));
    if (!seen || !this.conversation) return;
    if (type === 'round:ended') seen.children = this.conversation.children();
    if (!('approvalId' in event)) return;
    // The core hides what a listener throws, so a list that cannot be read must stay empty.
    seen.pending = [];
    for (const { id } of this.conversation.approvals()) seen.pending.push(id);
  }

  /** Every second answer comes from elsewhere, through `decide`. */
  approve({ call, signal, id, chain, conversationId, childId, agent }: ApprovalRequest): Promise<unknown> {
    const { world, lastAsk } = this;
    if (lastAsk) lastAsk.request = { id, chain, conversationId, childId, agent };
    const answer = world.askPerson(call.input, { toolCallId: call.id, signal });
    const decision = (approved: boolean): Decision => ({ approved, reason: world.reasonFor(call) });
    if (++this.asks % 2 === 1)
      return answer.then((approved) => (world.reasonFor(call) ? decision(approved) : approved));
    return answer.then((approved) => {
      const decide = (): boolean | undefined => this.conversation?.decide(id, decision(approved));
      // The person clicks twice.
      const decided = [decide(), decide()];
      if (lastAsk) lastAsk.decided = decided;
    });
  }

  /** Follows every second round by a subscription of its own. Gives the function to call once the prompt has settled. */
  follow(): () => void {
    this.lastEnd = undefined;
    if (++this.rounds % 2 === 1) return () => {};
    const counts = { subscribed: 0, all: -this.events };
    const unsubscribe = this.conversation?.subscribe(() => void counts.subscribed++);
    return () => {
      unsubscribe?.();
      counts.all += this.events;
      if (this.lastEnd) this.lastEnd.counts = counts;
    };
  }

  /** The round that has just ended was rejected with this. */
  failed(error: unknown): void {
    if (this.lastEnd) this.lastEnd.error = thrown(error);
  }

  /** A second tab asks for the conversation that is open. */
  intrude(): void {
    const { core, conversation } = this;
    if (!core || !conversation) return;
    this.attempt('open while open', core.open(conversation.id));
    if (this.isInRound) this.attempt('prompt in a round', conversation.prompt('Again.'));
    this.attempt('prompt when stopped', conversation.prompt('Again.', { signal: AbortSignal.abort() }));
  }

  /** Requests that were on their way when the host began to drain, or closed. */
  comeLate(when: 'drained' | 'closed'): void {
    const { core, conversation } = this;
    if (!core || !conversation) return;
    this.attempt(`prompt when ${when}`, conversation.prompt('Again.'));
    this.attempt(`resume when ${when}`, conversation.resume('nobody', 'Again.'));
    if (when === 'drained') this.attempt('open when drained', core.open('another'));
  }

  /** A round that ends once its host knows of a takeover must say so. A prompt that is already stopped starts nothing. */
  private askIfLost(): void {
    const { answer, conversation } = this;
    conversation?.prompt('Again.', { signal: AbortSignal.abort() }).catch((error) => {
      if (answer && error.reason === 'lost') this.attempt('finish a round when lost', answer);
    });
  }

  private attempt(what: Mistake['what'], answer: Promise<unknown>): void {
    const mistake = this.world.mistook(what);
    answer.catch((error) => Object.assign(mistake, { error: thrown(error) }));
  }
}
