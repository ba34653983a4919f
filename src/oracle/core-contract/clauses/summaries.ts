import { formatTime } from '../../../history/clock.ts';
import { isRemade, type ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Exchange, Summary } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

type Messages = NonNullable<Exchange['messages']>;

/** A summary gets a quarter of the room, and none is made for less than this. */
const LEAST_CHARS = 100;
const HEADING = '\nA summary of them:\n';

const messagesOf = ({ history }: Facts, { id }: ModelCall): Messages =>
  history.verbatim?.exchanges[id]?.messages ?? [];

/** Knows a turn or a prompt again, however it has been cut. */
const keysOf = (messages: Messages): string[] =>
  messages.flatMap((message) =>
    message.role === 'tool'
      ? []
      : (/\[hb:\w+\]/.exec(message.text + JSON.stringify(message.role === 'user' || message.toolCalls)) ??
        []),
  );

const isSameWork = (one: ModelCall, other: ModelCall): boolean =>
  one.leg === other.leg && one.round === other.round;

/** It ends within `requestTimeout` and half of what its round has left, and nothing but an end cuts it sooner. */
function falseTime(
  facts: Facts,
  { operation }: Summary,
  refused: ModelCall,
  next?: ModelCall,
): string | false {
  const { began, aborted, ended } = operation;
  const { limits, drains } = facts.history;
  if (drains.some((drain) => began.step < drain.began.step && drain.began.ms < (ended?.ms ?? Infinity)))
    return 'held up a drain';
  if (!facts.isSteady(began, ended)) return false;
  const capMs = (facts.actorOf(refused).round?.armed?.ms ?? Infinity) + (limits.roundCap ?? Infinity);
  const dueMs = began.ms + Math.max(1, Math.min(limits.requestTimeout ?? Infinity, (capMs - began.ms) / 2));
  if ((ended ?? facts.history.ended).ms > Math.ceil(dueMs)) return 'was not stopped in time';
  if (aborted && next && aborted.ms < Math.floor(dueMs)) return 'was stopped too soon';
  return next !== undefined && next.began.ms !== ended?.ms && 'was not followed by a request at its end';
}

/** It is given the last summary, and then the messages that have been left out since. Never the task. */
function falseSource(
  facts: Facts,
  { messages, maxChars }: Summary,
  refused: ModelCall,
  last?: Summary,
): string | false {
  if (maxChars < LEAST_CHARS || maxChars > refused.inputTokens) return 'was given the wrong size';
  const [first] = messages;
  const hasSummary = first?.role === 'user' && first.text.startsWith('Summary');
  if (messages.length === Number(hasSummary) || !messages.every(({ role }) => role))
    return 'had nothing to sum up';
  if (hasSummary !== (last !== undefined)) return 'was wrong about the last summary';
  if (last && !first?.text.startsWith(last.text?.slice(0, LEAST_CHARS - 1) ?? ''))
    return 'was given another summary';
  const keys = keysOf(messages);
  if (keys.includes(refused.leg === null ? `[hb:p${refused.round}]` : `[hb:t${refused.leg}]`))
    return 'was given the task';
  const isRepeat =
    last &&
    isSameWork(facts.history.modelCalls[last.refused] as ModelCall, refused) &&
    keysOf(last.messages).some((key) => keys.includes(key));
  return Boolean(isRepeat) && 'was given a message twice';
}

function falseUse(facts: Facts, { text, maxChars, messages }: Summary, next: ModelCall): string | false {
  const [note, ...kept] = messagesOf(facts, next);
  const shown = note?.text.split(HEADING)[1];
  if (text === undefined) return false;
  if (!shown?.startsWith(text.slice(0, maxChars - 1))) return 'was not sent to the model';
  if (shown.startsWith(text.slice(0, maxChars + 1)) && text.length > maxChars) return 'was sent uncut';
  return keysOf(kept).some((key) => keysOf(messages).includes(key)) && 'was given messages that were kept';
}

/** A turn that a shortening leaves out is summed up, where the host can and there is room. */
function isOwed(facts: Facts, refused: ModelCall, next: ModelCall): boolean {
  const turnsIn = (turn: ModelCall): Messages =>
    messagesOf(facts, turn).filter(({ role }) => role === 'assistant');
  const results = messagesOf(facts, next).filter(({ role }) => role === 'tool');
  const keptChars = [...turnsIn(next), ...results].reduce((sum, { text }) => sum + text.length, 0);
  return turnsIn(next).length < turnsIn(refused).length && keptChars > 8 * LEAST_CHARS;
}

/** The host's `shorten` is asked for what is left out, once and within its time, and the model is sent its text. */
export function falseSummary(facts: Facts): Verdict | undefined {
  const { verbatim, modelCalls, crashes, drains } = facts.history;
  if (!verbatim?.summaries) return undefined;
  const byRefusal = new Map(verbatim.summaries.map((summary) => [summary.refused, summary]));
  const restartStep = Math.min(crashes[0]?.step ?? Infinity, drains[0]?.began.step ?? Infinity);
  /** By thread, the last summary in a request that was accepted. */
  const accepted = new Map<number | null, Summary | undefined>();
  for (const work of facts.allWork.toSorted(
    (a, b) => (a.modelCalls[0]?.id ?? 0) - (b.modelCalls[0]?.id ?? 0),
  )) {
    const turns = modelCalls.filter((turn) => facts.actorOf(turn) === work);
    let last = accepted.get(work.thread);
    let hasFailed = false;
    for (const [index, turn] of turns.entries()) {
      const summary = byRefusal.get(turn.id);
      const next = turns[index + 1];
      const isSure = (next ?? turn).began.step < restartStep;
      const problem = summary
        ? (isSure && hasFailed && 'was asked for after one had failed') ||
          falseTime(facts, summary, turn, next) ||
          (isSure && (falseSource(facts, summary, turn, last) || (next && falseUse(facts, summary, next))))
        : isSure &&
          turn.outcome === 'too-long' &&
          next &&
          !hasFailed &&
          isOwed(facts, turn, next) &&
          'was never asked for';
      const { ms } = turn.began;
      if (problem)
        return fail(ms, undefined, `The summary for ${turn.agent} at ${formatTime(ms)} ${problem}.`);
      if (summary?.text !== undefined) last = summary;
      else hasFailed = summary !== undefined || (hasFailed && turn.outcome === 'too-long');
      if (isCommitted(turn) || (turn.outcome === 'empty' && !turn.aborted)) accepted.set(work.thread, last);
      else if (!isRemade(turn.outcome)) last = accepted.get(work.thread);
    }
  }
  return undefined;
}
