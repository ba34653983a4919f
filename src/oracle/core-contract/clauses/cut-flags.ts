import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import type { Messages } from './parts.ts';

const MENDED = '\ufffd';

/** `wholes` are the results as their calls gave them. */
function falseFlag(message: Messages[number], wholes: ReadonlySet<string>): string | false {
  const isMended = message.text.includes(MENDED);
  if (message.role !== 'tool')
    return (
      ('cut' in message || (isMended && message.native !== undefined)) &&
      'sent the native part of a text that it had mended'
    );
  const isCut = !wholes.has(message.text) && /\[Cut|"truncated":true/.test(message.text);
  return (
    (isCut || (isMended && wholes.has(message.text))) &&
    !message.cut &&
    'changed a result, and did not flag it as cut'
  );
}

/** A model function may send a message's `native` in place of its text, so it must learn when the text has changed. */
export function unflaggedChange({ history }: Facts): Verdict | undefined {
  const { verbatim, modelCalls, calls } = history;
  if (!verbatim?.exchanges[0]?.messages) return undefined;
  const wholes = new Set(calls.flatMap(({ results }) => results.map(({ text }) => text)));
  for (const { id, viaClient, began, agent } of modelCalls) {
    for (const message of viaClient ? [] : (verbatim.exchanges[id]?.messages ?? [])) {
      const problem = falseFlag(message, wholes);
      if (problem)
        return fail(began.ms, undefined, `At ${formatTime(began.ms)} a request of ${agent} ${problem}.`);
    }
  }
  return undefined;
}
