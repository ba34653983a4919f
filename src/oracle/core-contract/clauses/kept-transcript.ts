import { isCommitted } from '../../../history/summary.ts';
import type { Host } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import { hostsOf } from './heard.ts';

type Messages = NonNullable<Host['left']>;

/** A prompt that is too long by itself is cut to about this. */
const PROMPT_CHARS = 1_000;

/** Each call has a result that says something, and no turn is empty. The last turn may still be at work. */
function isSound(messages: Messages): boolean {
  let owed = 0;
  for (const message of messages) {
    if (message.role !== 'assistant' && !message.text) return false;
    if ((message.role === 'tool') !== owed > 0) return false;
    owed = message.role === 'assistant' ? message.toolCalls.length : Math.max(0, owed - 1);
    if (message.role === 'assistant' && owed === 0 && !message.text) return false;
  }
  return true;
}

/** A prompt stays whole, unless the provider refused it with nothing beside it. */
function falsePrompt(
  { history }: Facts,
  { round, modelCalls }: Work,
  messages: Messages,
): string | undefined {
  const marker = `[hb:p${round?.id}]`;
  const kept = messages.filter(({ role, text }) => role === 'user' && text.startsWith(marker));
  const [first] = modelCalls;
  if (!first) return undefined;
  if (kept.length !== 1) return 'did not hold each prompt once';
  const sent = history.verbatim?.exchanges[first.id]?.messages?.find(({ text }) =>
    text.includes(marker),
  )?.text;
  const text = kept[0]?.text ?? '';
  if (sent === undefined || first.viaClient) return undefined;
  const wasRefused = first.outcome === 'too-long' && round?.outcome === 'failed';
  if (text === sent)
    return wasRefused && sent.length > 2 * PROMPT_CHARS
      ? 'kept all of a prompt that was too long'
      : undefined;
  // What becomes of a prompt's files has a clause of its own.
  if (history.verbatim?.files?.[round?.id ?? -1] && text.startsWith(sent.slice(0, PROMPT_CHARS)))
    return undefined;
  const isStart =
    text.startsWith(sent.slice(0, PROMPT_CHARS)) && text.length < sent.length && text.includes('too long');
  return wasRefused && isStart ? undefined : 'changed a prompt';
}

/** With no crash, the transcript has each of the top agent's turns and prompts once. */
function falseContent(facts: Facts, messages: Messages): string | undefined {
  let turns = 0;
  for (const work of facts.rounds) {
    const problem = falsePrompt(facts, work, messages);
    if (problem) return problem;
    for (const turn of work.modelCalls) turns += Number(isCommitted(turn));
  }
  for (const { role } of messages) turns -= Number(role === 'assistant');
  return turns === 0 ? undefined : 'did not hold each turn once';
}

/** A call that was waiting for a person may get another result. */
const isSame = (was: Messages[number], now: Messages[number] | undefined): boolean =>
  was.role === now?.role && (was.text === now.text || was.text.includes('still waiting'));

/** `messages` holds the top agent's whole transcript, and the next host finds it as the last one left it. */
export function falseTranscript(facts: Facts): Verdict | undefined {
  const { crashes, freezes, ended } = facts.history;
  const hosts = hostsOf(facts);
  for (const [index, { left }] of hosts.entries()) {
    if (!left) continue;
    // A frozen host that was replaced goes on for a moment when it wakes.
    const found = freezes.length === 0 ? hosts[index + 1]?.opened : undefined;
    const isLost =
      found && !facts.storage.lostWrites(null, ended) && !left.every((was, at) => isSame(was, found[at]));
    const isLast = index === hosts.length - 1 && crashes.length === 0;
    const problem =
      (!isSound(left) && 'had an empty message, or a call without its result') ||
      (isLost && 'was not what the next host found') ||
      (isLast && falseContent(facts, left));
    if (problem) return fail(ended.ms, undefined, `The transcript of host ${index + 1} ${problem}.`);
  }
  return undefined;
}
