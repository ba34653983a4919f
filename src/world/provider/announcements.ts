import type { Message } from '../../core/ports/model.ts';
import type { Actor, Call, ModelCall } from '../../history/history.ts';
import { mark } from '../markers.ts';
import { idIn } from '../results/ids.ts';
import { addedWords, saysAtWork, tellsOfEnd } from '../results/meaning.ts';
import { childIdsIn, entryOf } from '../results/own-part.ts';
import type { Stage } from '../stage.ts';
import type { ProviderRequest } from '../target.ts';

const idOf = ({ ids, results }: Call): string | undefined => ids.childId ?? idIn(results[0]?.text ?? '');

const isAbout = (text: string, id: string): boolean =>
  id !== '' && text.includes(id) && text.split(/[^\w-]+/).includes(id);

/** What a target with no inbox tells its agents, unasked, of their children in the background. */
export class Announcements {
  private readonly stage: Stage;
  /** Those whose answer has come in a user message. */
  private readonly told = new Set<Call>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** The children of an agent whose last words stand in a message, as after a handoff, each with that message. */
  takeDelivered(actor: Actor, messages: readonly Message[]): { call: Call; text: string }[] {
    const repeated = this.repeatedIn(actor, messages);
    const news = [...this.stage.background.pending.values()].flatMap(({ call }) => {
      const last = call.leg === actor.leg ? this.stage.lastTurnOf(call.id) : undefined;
      if (!last?.ended) return [];
      const words = last.shaped ? last.text : mark('text', last.id);
      const message =
        last.outcome === 'calls'
          ? undefined
          : (messages.findLast(({ text }) => text.includes(words)) ?? this.wordAfter(call, messages));
      const text = message?.text ?? this.newsOf(call, messages);
      if (text === undefined || (!message && this.isToBeFetched(call, last))) return [];
      this.stage.background.pending.delete(call.id);
      if (message?.role === 'user' && !call.handoff) this.told.add(call);
      return { call, text };
    });
    return news.concat(repeated);
  }

  /** Word of its end need not hold its answer. */
  private isToBeFetched(call: Call, last: ModelCall): boolean {
    const { childId } = call.ids;
    return last.outcome === 'answer' && childId !== undefined && this.stage.background.canWait(call, childId);
  }

  /** The answers that a new user message brings once more, while the first is still there to read. */
  private repeatedIn(actor: Actor, messages: readonly Message[]): { call: Call; text: string }[] {
    const answered = messages.findLastIndex(({ role }) => role !== 'user');
    return [...this.stage.background.jobs].flatMap((call) => {
      const last = call.leg === actor.leg ? this.stage.lastTurnOf(call.id) : undefined;
      if (last?.outcome !== 'answer' || this.stage.background.pending.has(call.id)) return [];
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
    const own = [...this.stage.background.jobs].filter(({ leg }) => leg === null);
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
}
