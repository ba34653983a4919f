import { wellFormed } from '../../core/text.ts';
import type { Call, CallResult, Claim, Round } from '../../history/history.ts';
import { asText, markersIn, withoutScriptedText } from '../markers.ts';
import { identify } from '../provider/calls.ts';
import { isFromEarlierRun, LEFT_OVER } from '../rehearsal/left-over.ts';
import type { Stage } from '../stage.ts';
import type { World } from '../target.ts';
import { idFieldIn, idIn } from './ids.ts';
import {
  isMarkedRunning,
  meaningOf,
  saysDone,
  saysRunning,
  saysStillRunning,
  saysTruncated,
  saysUnreadable,
  stateIn,
} from './meaning.ts';
import { childIdsIn, entryOf, ownPart } from './own-part.ts';

const statuses = { success: 'completed', failure: 'error', unclear: 'unclear' } as const;

/** The claims that the world read from a result's words, and may read again from what the model is shown. */
const readFromWords = new WeakSet<Claim>();

export function tell(stage: Stage, text: string, claim: Claim, at = stage.now()): CallResult {
  // A target may mend half of a surrogate pair, which a provider refuses, so all texts are recorded mended.
  const result: CallResult = { at, claim, text: wellFormed(text), markers: markersIn(text) };
  if (stage.forgeries.passes(text, result.markers)) result.forged = true;
  return result;
}

/** What a text that is about a child's end says of it. */
export function readOutcome(stage: Stage, call: Call, text: string): Claim {
  const agent = stage.history.calls[call.child ?? -1]?.subject ?? '';
  const meaning = meaningOf(text, stage.habits.of(agent).success);
  const hasAnswered = stage.lastTurnOf(call.child ?? -1)?.outcome === 'answer';
  const status = statuses[hasAnswered && meaning === 'unclear' ? 'success' : meaning];
  return saysTruncated(text) ? { status, truncated: true } : { status };
}

/** What a list says of its caller's children, where it leaves no doubt. */
function rowsIn(stage: Stage, { leg }: Call, text: string): Claim['children'] {
  const ids = childIdsIn(stage);
  return stage.history.calls.flatMap(({ kind, leg: parent, ids: { childId } }) => {
    if (kind !== 'delegate' || parent !== leg || childId === undefined) return [];
    const state = stateIn(entryOf(text, childId, ids) ?? '');
    return state ? { childId, state, resumable: false } : [];
  });
}

/** What a result says of itself, where the target does not. */
function readClaim(stage: Stage, call: Call, text: string): Claim {
  // The note on a long result that was cut tells of no failure.
  if (call.size && call.runs.at(-1)?.ok && text.includes('[hb:e')) return { status: 'completed' };
  if (call.kind === 'tool' && call.arguments && call.runs.length === 0)
    return { status: saysUnreadable(text) ? 'error' : 'completed' };
  if (call.runs.length > 0 && !call.runs.some(({ ok }) => ok)) return { status: statuses[meaningOf(text)] };
  if (call.asks?.length && call.runs.length === 0) return { status: saysDone(text) ? 'completed' : 'error' };
  if (call.kind === 'tool' && call.runs.length === 0 && !saysDone(text))
    return { status: meaningOf(text) === 'failure' ? 'error' : 'unclear' };
  if (call.kind === 'tool') return { status: meaningOf(text) === 'failure' ? 'error' : 'completed' };
  if (call.kind === 'list') return { status: 'completed', children: rowsIn(stage, call, text) };
  if (call.kind === 'cancel' || call.kind === 'send') return { status: 'completed' };
  const last = stage.lastTurnOf(call.child ?? -1);
  const isAtWork = !last || last.outcome === null || last.outcome === 'calls';
  const isEarly = isMarkedRunning(text) || (isAtWork && saysStillRunning(text));
  if (call.kind === 'wait' && call.child !== null && isEarly) return { status: 'handed_over' };
  const outcome = readOutcome(stage, call, text);
  if (call.child === null || text.includes('[hb:a')) return outcome;
  const hasFailed = outcome.status === 'error';
  if (call.handoff) return hasFailed ? outcome : { status: 'handed_over' };

  if (call.kind === 'wait') {
    if (saysStillRunning(text)) return { status: 'handed_over' };
    const goesOn = saysRunning(text) || (isAtWork && outcome.status === 'unclear');
    return goesOn && (isAtWork || !hasFailed) ? { status: 'handed_over' } : outcome;
  }
  const { background, success } = stage.habits.of(call.subject);
  if (!isAtWork && !background && !saysStillRunning(text)) return outcome;
  const childId = idIn(text);
  // A receipt has no field for an answer, which is no sign of a failure.
  const isRefusal = background ? meaningOf(text, withoutScriptedText(success)) === 'failure' : hasFailed;
  if (childId !== undefined && (!isRefusal || saysRunning(text)) && stage.background.canWait(call, childId))
    return { status: 'handed_over', childId };
  return !hasFailed && saysRunning(text) ? { status: 'handed_over' } : outcome;
}

function claimOf(stage: Stage, call: Call, output: unknown, isError: boolean): Claim {
  const own = call.kind === 'tool' ? undefined : stage.target.claim?.(output, isError);
  if (own?.status === 'running')
    return { ...own, status: 'handed_over', childId: own.childId ?? startedId(call, output) };
  // A poll may say that it is too early by throwing.
  const isEarly =
    call.kind === 'wait' && !stage.target.contract && isError && saysStillRunning(asText(output));
  if (isEarly) return { status: 'handed_over' };
  if (own?.status === 'completed' && !stage.target.contract && saysTruncated(asText(output)))
    return { ...own, truncated: true };
  if (own || isError) return own ?? { status: 'error' };
  const claim = readClaim(stage, call, asText(output));
  readFromWords.add(claim);
  return claim;
}

const startedId = ({ kind }: Call, output: unknown): string | undefined =>
  kind === 'delegate' ? idIn(asText(output)) : undefined;

/** A tool that goes to the background only if its child is slow may give the id beside a quick outcome too. */
function noteInlineId(stage: Stage, call: Call, claim: Claim, text: string): void {
  if (call.kind !== 'delegate' || claim.childId !== undefined || !stage.legs.has(call.id)) return;
  const id = idFieldIn(text);
  if (id !== undefined && stage.background.canWait(call, id)) claim.childId = id;
}

export function settle(
  stage: Stage,
  call: Call,
  output: unknown,
  details?: Parameters<World['settled']>[2],
): void {
  const own = ownPart(stage, call, asText(output)) ?? output;
  const claim = details?.claim ?? claimOf(stage, call, own, details?.isError ?? false);
  noteInlineId(stage, call, claim, asText(own));
  const told = tell(stage, asText(own), claim);
  call.results.push(told);
  // A refusal may name a child, but it asked for none.
  identify(stage, call, claim.status === 'not_started' ? { callId: claim.callId } : claim);
  // An answer with no child behind it came from a cache.
  if (call.kind === 'delegate' && !stage.legs.has(call.id) && isFromEarlierRun(stage, told.markers))
    stage.cannotJudge(`${LEFT_OVER} The result of "${call.name}" held an answer from another run.`);
  stage.background.follow(call, claim);
  stage.probe?.told(told);
}

/** A framework may reword a result after it has settled. What the model is shown is what counts. */
export function restate(stage: Stage, call: Call, text: string, isError: boolean): void {
  const [result] = call.results;
  // The core's contract is that the two are the same.
  if (!result || stage.target.contract) return;
  const isReread = readFromWords.has(result.claim) && result.claim.status !== 'handed_over';
  const claim = isReread ? claimOf(stage, call, text, isError) : result.claim;
  call.results[0] = tell(stage, text, claim, result.at);
}

/** A host may catch an error, and tell the user of it in words of its own, beside whatever text it had. */
export function isApology(stage: Stage, { answer }: Round, text: string): boolean {
  const { modelCalls, calls } = stage.history;
  const latest = modelCalls.at(-1);
  const speaker = calls[latest?.leg ?? -1]?.handoff ? latest : stage.lastTurnOf(null);
  if (speaker?.outcome === 'answer') return false;
  const meaning = meaningOf(text);
  return meaning === 'failure' || (meaning === 'unclear' && answer.length === 0);
}
