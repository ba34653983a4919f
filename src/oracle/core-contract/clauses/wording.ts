import { formatTime } from '../../../history/clock.ts';
import type { Call, CallResult, Claim } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

const FENCED = /<sub_thread_(text|findings|error)>\n[\s\S]*?\n<\/sub_thread_\1>/g;
const SPAN = /truncated to characters (\d+)-(\d+) of (\d+)(.*)/;
const NAMES_A_TOOL = /wait_for_sub_thread|list_sub_threads|`resume`/;

/** A model acts on the sentences, so each must stand there just when the first line gives the ground for it. */
const sentences: [about: string, words: RegExp, isDue: (claim: Claim) => unknown][] = [
  ['that it is incomplete', /^Incomplete/m, ({ status }) => status === 'budget_exhausted'],
  ['that it is still running', /^The sub-thread is still running/m, ({ status }) => status === 'handed_over'],
  ['why nothing was started', /^Nothing was started\. \S/m, ({ status }) => status === 'not_started'],
  ['that its start failed', /failed to start/, ({ status }) => status === 'start_failed'],
  [
    'that its start is unconfirmed',
    /start was not confirmed/,
    ({ status }) => status === 'start_unconfirmed',
  ],
  ['that its time ran out', /its time limit/, ({ status }) => status === 'timed_out'],
  ['that it went silent', /went silent/, ({ status }) => status === 'stalled'],
  ['that it was cancelled', /sub-thread was cancelled/, ({ status }) => status === 'cancelled'],
  ['that it failed', /sub-thread failed\./, ({ status }) => status === 'failed'],
  ['why it cannot be resumed', /^It cannot be resumed/m, ({ resumeStatus }) => resumeStatus],
  [
    'that a retry is useless',
    /refused again/,
    (claim) => claim.reason === 'content_filter' && !claim.resumeStatus,
  ],
  [
    'that nobody can approve its call',
    /cannot be approved/,
    (claim) => claim.reason === 'needs_approval' && !claim.resumeStatus,
  ],
  ['that it left children running', /It left \d+ of its own/, ({ cancelledChildren }) => cancelledChildren],
  ['that no budget was enforced', /No call budget/, ({ budgetEnforced }) => budgetEnforced === false],
];

/** These are advice on a resume, which is left out once no more calls can be made. */
const ON_RESUMING = /cannot be resumed|refused again|cannot be approved/;

const framings = {
  text: /unfinished and unchecked/,
  reasoning: /private working notes/,
  none: /Nothing was recovered/,
};

/** A result in its parts: the core's own words, and the child's in their fences. */
interface Worded {
  claim: Claim;
  own: string;
  fences: Map<string, string>;
  /** Its text is what the child wrote before its last turn. */
  isEarlier: boolean;
  /** No more calls can follow in this round. Undefined where the world cannot tell. */
  toolsOff: boolean | undefined;
}

function partsOf({ text, claim }: CallResult, toolsOff: boolean | undefined): Worded {
  const end = text.indexOf('\n');
  const fences = new Map<string, string>();
  const own = text.slice(end).replace(FENCED, (whole, kind: string) => {
    fences.set(kind, whole.slice(whole.indexOf('\n') + 1, whole.lastIndexOf('\n')));
    return '';
  });
  return { claim, own, fences, toolsOff, isEarlier: text.slice(0, end).includes('"earlier":true') };
}

function falseSentence({ claim, own, toolsOff, isEarlier }: Worded): string | undefined {
  for (const [about, words, isDue] of sentences) {
    const isSaid = words.test(own);
    if (isSaid === Boolean(isDue(claim))) continue;
    if (isSaid) return `said ${about}, with no ground`;
    if (toolsOff === false || !ON_RESUMING.test(words.source)) return `did not say ${about}`;
  }
  const framing = isEarlier ? /is what it wrote before/ : claim.partial && framings[claim.partial];
  if (framing && !framing.test(own)) return "did not say what its child's text is";
  const hasMore = Boolean(claim.earlierChars) && !isEarlier;
  return hasMore === own.includes('wrote more') ? undefined : 'was wrong about earlier text';
}

function falseFence({
  claim: { status, partial, truncated },
  own,
  fences,
  isEarlier,
}: Worded): string | undefined {
  if (/<\/?sub_thread_/.test(own)) return 'left a fence open';
  if (fences.size > 0 && !own.includes('not from the user')) return 'did not say whose words it quoted';
  if (fences.has('findings') && !own.includes('its tools returned'))
    return 'did not say what the findings are';
  if (fences.has('findings') && partial === undefined) return 'had findings beside an answer';
  if (fences.has('error') && status !== 'failed' && status !== 'start_failed')
    return 'quoted an error, and had none';
  const owesError = status === 'failed' && !isEarlier && !truncated;
  return owesError && !fences.has('error') ? 'did not say what went wrong' : undefined;
}

/** A model that follows the offsets reads each character once. */
function falseSpan({ claim, own, fences, isEarlier, toolsOff }: Worded): string | undefined {
  const span = SPAN.exec(own);
  if (!span) return claim.truncated ? 'was cut, and did not say where' : undefined;
  const [from, to, total] = span.slice(1, 4).map(Number) as [number, number, number];
  if (!claim.truncated || to > total || to - from !== (fences.get('text') ?? '').length)
    return 'named a span that it did not hold';
  if (SPAN.test(own.slice(span.index + 1))) return 'named two spans';
  const advice = span[4] as string;
  if (toolsOff !== false && advice === '.') return undefined;
  const isRight =
    advice.includes('wait_for_sub_thread') &&
    advice.endsWith(`offset ${to < total ? to : 0}.`) &&
    advice.includes('earlier true') === isEarlier &&
    advice.includes('its end') === (to === total);
  return isRight ? undefined : 'did not say rightly how to read on';
}

function falseAdvice({
  claim: { status, resumable, resumeStatus, reason },
  own,
  fences,
  toolsOff,
}: Worded): string | undefined {
  // A refusal's words are about its ground, whatever the time.
  if (toolsOff === undefined || status === 'not_started') return undefined;
  if (toolsOff) return NAMES_A_TOOL.test(own) ? 'advised a call that could no longer be made' : undefined;
  const error = fences.get('error') ?? '';
  const isHopeless = /no quota left|did not fit|cannot be approved/.test(own);
  if (own.includes('no quota left') !== (/your current quota/.test(error) && !resumeStatus) && error)
    return "was wrong about its provider's quota";
  if (own.includes('did not fit') && error && !/context|too long/i.test(error))
    return 'blamed its task, with no ground';
  const isWorthResuming =
    Boolean(resumable) && status !== 'completed' && reason !== 'content_filter' && !isHopeless;
  if (isWorthResuming !== own.includes('`resume`')) return 'gave the wrong advice on a resume';
  const goesOn = status === 'handed_over' || status === 'start_unconfirmed' || own.includes('wrote more');
  return goesOn && !NAMES_A_TOOL.test(own) ? 'did not say how to get the rest' : undefined;
}

function miswording(result: CallResult, toolsOff: boolean | undefined): string | undefined {
  if (!result.text.startsWith('{"status":')) return undefined;
  const worded = partsOf(result, toolsOff);
  // With no room for more than its first line, it says only that.
  if (worded.own.includes('\n[Cut: '))
    return result.claim.truncated ? undefined : 'was cut, and did not say so';
  return falseSentence(worded) ?? falseFence(worded) ?? falseSpan(worded) ?? falseAdvice(worded);
}

/** A result that is cut again, to fit its turn, keeps the child's text where its span says. */
function miscut({ history }: Facts, { shown, turn }: Call, result: CallResult): string | undefined {
  if (!shown || shown.text === result.text || history.modelCalls[turn ?? -1]?.viaClient) return undefined;
  const cut = { ...result, text: shown.text, claim: { ...result.claim, truncated: true as const } };
  const [before, after] = [partsOf(result, undefined), partsOf(cut, undefined)];
  if (!shown.text.slice(0, shown.text.indexOf('\n')).includes('"truncated":true'))
    return 'was cut, and did not say so';
  const startOf = ({ own }: Worded): number => Number(SPAN.exec(own)?.[1] ?? 0);
  const [whole = '', part = ''] = [before.fences.get('text'), after.fences.get('text')];
  if (!SPAN.test(after.own)) return falseFence(after);
  const skipped = startOf(after) - startOf(before);
  if (skipped < 0 || !whole.startsWith(part, skipped)) return 'was cut to another span than it named';
  const totalOf = ({ own }: Worded): number => Number(SPAN.exec(own)?.[3] ?? whole.length);
  if (totalOf(after) !== totalOf(before)) return "was cut, and gave another length for its child's text";
  const keepsTail =
    cut.claim.partial && !before.isEarlier && (!result.claim.truncated || /-(\d+) of \1\b/.test(before.own));
  if (!(keepsTail ? whole.endsWith(part) : whole.startsWith(part))) return 'was cut at the wrong end';
  return miswording(cut, undefined);
}

/** What a model must be told of any other call that did not simply work, by its status. */
const verdicts: Record<string, RegExp> = {
  not_run: /not run, because/,
  not_approved: /not run/,
  timed_out: /outcome is unknown/,
  cancelled: /outcome is unknown|not run, because/,
  failed: /\S{3}/,
  delivered: /\nThe message is in its inbox/,
  finished: /has finished, so the message was not delivered/,
  unknown_child: /no sub-thread with that id/,
  unconfirmed: /may or may not arrive/,
};

function falseVerdict({ kind, runs, results: [result] }: Call): string | undefined {
  if (!result || (kind !== 'tool' && kind !== 'send')) return undefined;
  if (verdicts[result.claim.status]?.test(result.text) === false) return 'did not say what had become of it';
  const isDenied = kind === 'tool' && result.text.startsWith('The tool was not run');
  return isDenied && runs.length > 0 ? 'said that it had not run, and it had' : undefined;
}

/** Whether the round had time only for its answer when a call settled. */
function isInReserve(facts: Facts, call: Call, { at }: CallResult): boolean | undefined {
  const { limits, freezes } = facts.history;
  if (freezes.length > 0) return undefined;
  const caller = facts.waiterOf(call);
  if (!caller.round || !limits.handOverReserve) return false;
  if (at.ms >= facts.reserveMs(caller)) return true;
  // A slow model's last turn begins before the reserve does.
  return caller.modelCalls.find(({ began }) => began.step > at.step)?.wrapUp === false ? false : undefined;
}

/** The sentences of a result agree with its first line, and advise only what can be done. */
export function miswordedResult(facts: Facts): Verdict | undefined {
  const { calls, modelCalls } = facts.history;
  const failure = (call: Call | undefined, { at }: CallResult, problem: string): Verdict =>
    fail(at.ms, call, `At ${formatTime(at.ms)} the result of "${call?.name}" ${problem}.`);
  for (const { call, result, late } of facts.deliveries) {
    if (late || call.kind === 'list' || call.kind === 'send' || call.kind === 'cancel') continue;
    const problem = miswording(result, isInReserve(facts, call, result)) ?? miscut(facts, call, result);
    if (problem) return failure(call, result, problem);
  }
  for (const call of facts.calls) {
    const problem = falseVerdict(call);
    if (problem) return failure(call, call.results[0] as CallResult, problem);
  }
  for (const { notices, wrapUp } of modelCalls) {
    for (const notice of notices) {
      const problem = miswording(notice, wrapUp);
      if (problem) return failure(calls[notice.call ?? -1], notice, problem);
    }
  }
  return undefined;
}
