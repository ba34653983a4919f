import type { Message } from '../../core/ports/model.ts';
import type { Actor, Call, Claim, ModelCall } from '../../history/history.ts';
import { mark } from '../markers.ts';
import { addedWords, idIn, saysAtWork, tellsOfEnd } from '../results/meaning.ts';
import { childIdsIn, entryOf } from '../results/own-part.ts';
import type { Stage } from '../stage.ts';
import type { ProviderRequest } from '../target.ts';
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

const idOf = ({ ids, results }: Call): string | undefined => ids.childId ?? idIn(results[0]?.text ?? '');

const isAbout = (text: string, id: string): boolean =>
  id !== '' && text.includes(id) && text.split(/[^\w-]+/).includes(id);

/** The children that work on after their call has returned, in a target with no inbox to tell of their end. */
export class Background {
  private readonly stage: Stage;
  private readonly pending = new Map<number, Pending>();
  /** The delegations that were given a receipt, or an id beside their outcome. */
  private readonly jobs = new Set<Call>();
  /** Those whose answer has come in a user message. */
  private readonly told = new Set<Call>();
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

  /** The children of an agent whose last words stand in a message, as after a handoff, each with that message. */
  takeDelivered(actor: Actor, messages: readonly Message[]): { call: Call; text: string }[] {
    const repeated = this.repeatedIn(actor, messages);
    const news = [...this.pending.values()].flatMap(({ call }) => {
      const last = call.leg === actor.leg ? this.stage.lastTurnOf(call.id) : undefined;
      if (!last?.ended) return [];
      const words = last.shaped ? last.text : mark('text', last.id);
      const message =
        last.outcome === 'calls'
          ? undefined
          : (messages.findLast(({ text }) => text.includes(words)) ?? this.wordAfter(call, messages));
      const text = message?.text ?? this.newsOf(call, messages);
      if (text === undefined || (!message && this.isToBeFetched(call, last))) return [];
      this.pending.delete(call.id);
      if (message?.role === 'user' && !call.handoff) this.told.add(call);
      return { call, text };
    });
    return news.concat(repeated);
  }

  /** Word of its end need not hold its answer. */
  private isToBeFetched(call: Call, last: ModelCall): boolean {
    const { childId } = call.ids;
    return last.outcome === 'answer' && childId !== undefined && this.canWait(call, childId);
  }

  /** The answers that a new user message brings once more, while the first is still there to read. */
  private repeatedIn(actor: Actor, messages: readonly Message[]): { call: Call; text: string }[] {
    const answered = messages.findLastIndex(({ role }) => role !== 'user');
    return [...this.jobs].flatMap((call) => {
      const last = call.leg === actor.leg ? this.stage.lastTurnOf(call.id) : undefined;
      if (last?.outcome !== 'answer' || this.pending.has(call.id)) return [];
      const holds = ({ role, text }: Message): boolean =>
        role === 'user' && text.includes(mark('text', last.id));
      const again = messages.slice(answered + 1).find(holds);
      const before = again && messages.slice(0, answered + 1).find(holds);
      if (!before) return [];
      // A message about an answer that a call had returned was no news, until now.
      const told = this.told.has(call) ? [again] : [before, again];
      this.told.add(call);
      return told.map(({ text }) => ({ call, text }));
    });
  }

  /** The top agent's children in the background whose end a request tells of, anywhere. */
  outcomesIn({ instructions = '', messages }: ProviderRequest): number[] {
    const own = [...this.jobs].filter(({ leg }) => leg === null);
    if (own.length === 0) return [];
    const ids = childIdsIn(this.stage);
    const all = [...messages, { role: 'user', text: instructions }];
    const isTold = (call: Call): boolean => {
      const last = this.stage.lastTurnOf(call.id);
      const id = idOf(call) ?? '';
      const words = last?.outcome === 'answer' && (last.shaped ? last.text : mark('text', last.id));
      return all.some(({ role, text }) => {
        if (words && text.includes(words)) return true;
        if (!isAbout(text, id) || text === call.results[0]?.text) return false;
        const parts = [text, entryOf(text, id, ids) ?? '', ...text.split('\n')].filter((part) =>
          isAbout(part, id),
        );
        // A host names a child only if it has news of it.
        return parts.some((part) => (role === 'user' ? !saysAtWork(part) : tellsOfEnd(part)));
      });
    };
    return own.filter(isTold).map(({ id }) => id);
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

  /** What a new user message says of a child's end, by the id in its receipt. Beside others', only its own part. */
  private newsOf(call: Call, messages: readonly Message[]): string | undefined {
    const id = call.handoff ? undefined : idOf(call);
    if (id === undefined) return undefined;
    return messages
      .slice(messages.findLastIndex(({ role }) => role !== 'user') + 1)
      .flatMap(
        ({ text }) =>
          entryOf(text, id, childIdsIn(this.stage)) ?? (text.includes('[hb:a') ? text.split('\n') : text),
      )
      .find((line) => isAbout(line, id) && tellsOfEnd(line));
  }

  /** What stands after a handoff where its child's words should, if the target put words of its own there. */
  private wordAfter(
    { handoff, toolCallId, subject }: Call,
    messages: readonly Message[],
  ): Message | undefined {
    const at = messages.findLastIndex(
      (message) => message.role === 'tool' && message.toolCallId === toolCallId,
    );
    const next =
      handoff && at >= 0
        ? messages.findLast(({ role }, index) => index > at && role === 'assistant')
        : undefined;
    const { success } = this.stage.habits.of(subject);
    return next && success !== '' && addedWords(next.text, success).length > 0 ? next : undefined;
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
