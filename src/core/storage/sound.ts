import { type Entry, STORE_FORMAT, type StoredRecord } from '../ports/store.ts';

// A store may give back anything. What the replay would trip over is found here, one record at a time.

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const count: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const amountOrNull: Check = (value) => value === null || (typeof value === 'number' && value > 0);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && Array.from(value).every(check);

function shape(fields: Record<string, Check>): Check {
  const checks = Object.entries(fields);
  return (value) => Object(value) === value && checks.every(([key, check]) => check(Object(value)[key]));
}

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const usage = optional(shape({ inputTokens: count, outputTokens: count }));
const remains = shape({ usage, earlier: optional(text), findings: optional(text) });
const message = shape({ role: text, text });
const reply = shape({ text, reasoning: text, toolCalls: listOf(shape({ name: text })) });
const withPartial = shape({ status: text, partial: shape({ kind: text, text }) });
const withMessage = shape({ message: text });

const outcome: Check = (value) => {
  const { status, answer } = Object(value);
  if (!remains(value)) return false;
  if (status === 'completed') return text(answer);
  if (status === 'not_started' || status === 'start_failed') return withMessage(value);
  return withPartial(value) && (status !== 'failed' || withMessage(value));
};

const entries: Record<Entry['type'], Check> = {
  prompt: shape({ text }),
  leg: shape({ callId: text, task: text }),
  started: shape({}),
  turn: shape({ notes: listOf(message), shown: listOf(text), reply, usage }),
  result: shape({ turn: count, index: count, message }),
  revision: shape({
    from: count,
    drop: count,
    messages: listOf((value) => (Object(value).role === 'assistant' ? reply : message)(value)),
  }),
  approval: shape({ turn: count, index: count }),
  value: shape({ name: text, value: text }),
  shown: shape({ callId: text }),
  message: shape({ callId: text, text }),
  outcome: shape({ callId: text, outcome, modelCalls: count }),
  paused: shape({ callId: text, budget: amountOrNull, modelCalls: count, timeLeftMs: amountOrNull, usage }),
  shortened: shape({
    saved: count,
    room: count,
    summary: text,
    summarised: count,
    unread: optional(listOf(text)),
  }),
  undelivered: shape({ callIds: listOf(text) }),
  stopped: shape({ callIds: listOf(text) }),
  continued: shape({ callId: text }),
  mark: shape({}),
};

/** It says which record it is. */
export const hasPlace: Check = shape({ thread: text, sequence: count });

export function isSound({ format, thread, parent, agent, confirmed, entry }: StoredRecord): boolean {
  return (
    format === STORE_FORMAT &&
    (parent === null || (text(parent) && parent !== thread)) &&
    text(agent) &&
    (confirmed === undefined || listOf(count)(confirmed)) &&
    Object.hasOwn(entries, entry?.type) &&
    entries[entry.type](entry)
  );
}
