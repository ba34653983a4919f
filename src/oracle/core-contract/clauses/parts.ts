import type { ModelCall } from '../../../history/history.ts';
import type { Exchange } from '../../../history/verbatim.ts';
import type { Facts } from '../facts.ts';

export type Messages = NonNullable<Exchange['messages']>;

/** Less of a turn than this is not worth sending. */
export const LEAST_CHARS = 400;
/** The most that a message or a call takes beside its words. */
const FRAMING_CHARS = 20;

/** A request in its parts, without its task and the core's own notes. */
export interface Parts {
  note: string;
  past: Messages;
  /** What the model has read of that. */
  read: Messages;
  /** The last turn, if the model has not read its results. */
  unread: Messages;
  /** A round that got no reply has left its prompt after the last turn. */
  endsWithPrompt: boolean;
  notices: number;
  noticeChars: number;
  waiting: number;
}

export function charsOf(messages: Messages): number {
  let chars = 0;
  for (const message of messages) {
    chars += FRAMING_CHARS + message.text.length;
    if (message.role !== 'assistant') continue;
    chars += message.reasoning.length;
    for (const { input } of message.toolCalls) chars += FRAMING_CHARS + JSON.stringify(input).length;
  }
  return chars;
}

export function partsOf({ history }: Facts, { id, leg, round, notices, messages: sent }: ModelCall): Parts {
  const { messages = [], fresh = [] } = history.verbatim?.exchanges[id] ?? {};
  const task = leg === null ? `[hb:p${round}]` : `[hb:t${leg}]`;
  const note = messages[0]?.text.startsWith('[Not from the user') ? messages[0].text : '';
  const rest = messages
    .slice(Number(note !== ''))
    .filter(({ role, text }) => role !== 'user' || !text.startsWith(task));
  const end =
    rest.findLastIndex(
      ({ role, text }) => role !== 'user' || /^\[hb:[pt]/.test(text) || !fresh.includes(text),
    ) + 1;
  const from = rest.findLastIndex(({ role }) => role === 'assistant');
  const isUnread = (index: number): boolean =>
    rest[from + 1]?.role === 'tool' && index >= from && rest[index]?.role !== 'user';
  const past = rest.slice(0, end);
  return {
    note,
    past,
    read: past.filter((_, index) => !isUnread(index)),
    unread: past.filter((_, index) => isUnread(index)),
    endsWithPrompt: past.at(-1)?.role === 'user',
    notices: notices.length + sent.length,
    noticeChars: charsOf(rest.slice(end)),
    waiting: Number(/^\[(\d+) more notices/m.exec(fresh.join('\n'))?.[1] ?? 0),
  };
}
