import type { Host } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';
import type { Messages } from './parts.ts';

/** What tells a turn from any other: the tags in its text and in its calls. */
const turnKeys = (messages: Messages): string[] =>
  messages.flatMap((message) =>
    message.role === 'assistant'
      ? (/\[hb:\w+\]/.exec(message.text + JSON.stringify(message.toolCalls)) ?? [])
      : [],
  );

function falseOpening({ found, opened = [] }: Host): string | false {
  const own = found.filter(({ parent }) => parent === null);
  const entries = own.map(({ entry }) => entry);
  const held = turnKeys(opened);
  const stored = turnKeys(entries.flatMap(({ reply, messages }) => reply ?? messages ?? []));
  if (!stored.every((key) => held.includes(key))) return 'lacked a turn whose record could be read';
  if (new Set(held).size < held.length) return 'held a turn twice';
  const isKept = ({ type, turn, message }: (typeof entries)[number]): boolean => {
    const effect =
      type === 'result' &&
      !message?.text.startsWith('{"status"') &&
      /\[hb:e\d+\]/.exec(message?.text ?? '')?.[0];
    const isReadable = own.some(({ sequence, entry }) => sequence === turn && entry.type === 'turn');
    return !effect || !isReadable || opened.some(({ text }) => text.includes(effect));
  };
  if (!entries.every(isKept)) return "lacked a tool's result whose record could be read";
  const redacted = new Set(
    entries.flatMap(({ messages = [] }) =>
      messages.flatMap(({ role, native, text }) => (role === 'tool' && !native ? text : [])),
    ),
  );
  const isBack = ({ role, native, text }: Messages[number]): boolean =>
    role === 'tool' && native !== undefined && text.includes('[hb:e') && redacted.has(text);
  return opened.some(isBack) && 'held what a readable revision had taken out';
}

/** Damage costs the top agent only the records that it strikes, also where a runner's hooks have revised its turns. */
export function lostReadableTurn(facts: Facts): Verdict | undefined {
  const { reads, verbatim, modelCalls, ended } = facts.history;
  // A framework rewrites the transcript in its own way.
  if (!reads || (modelCalls[0]?.viaClient && !verbatim?.hooks)) return undefined;
  for (const [index, host] of hostsOf(facts).entries()) {
    const problem = host.opened && falseOpening(host);
    if (problem) return fail(ended.ms, undefined, `The transcript that host ${index + 1} found ${problem}.`);
  }
  return undefined;
}
