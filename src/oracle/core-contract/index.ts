import type { History } from '../../history/history.ts';
import { followsDamage, lostItsAnswer } from '../evidence/amnesia.ts';
import type { Exempt } from '../exemptions.ts';
import type { InvariantName, Verdict } from '../verdict.ts';
import { boundedWait } from './bounded-wait.ts';
import { findCauses } from './causes.ts';
import { falseApprovalEvent } from './clauses/approval-events.ts';
import { askedAfterNo, askedAfterRun, notAskedAgain } from './clauses/approvals.ts';
import { unflaggedChange } from './clauses/cut-flags.ts';
import { falseCut } from './clauses/cuts.ts';
import { badRecovery } from './clauses/damage.ts';
import { falseDefault } from './clauses/defaults.ts';
import {
  hastyDrain,
  idleDrain,
  leftByDrain,
  mayLiveTwice,
  slowDrain,
  wentOnEarly,
} from './clauses/drains.ts';
import { falseEntries } from './clauses/entries.ts';
import { needlessField } from './clauses/fields.ts';
import { falseFiles } from './clauses/files.ts';
import { falseFindings } from './clauses/findings.ts';
import { costlyFreeze, cutOnWaking } from './clauses/freezes.ts';
import { badHalving } from './clauses/halving.ts';
import { hastyOutcome, hastyTurn } from './clauses/haste.ts';
import { lostRevision } from './clauses/hooks.ts';
import { forgottenWrite } from './clauses/hung-writes.ts';
import { falseTranscript } from './clauses/kept-transcript.ts';
import { undoneShortening } from './clauses/lasting.ts';
import { falseLaunchSignal } from './clauses/launch-signals.ts';
import { falseLeftOut } from './clauses/left-out.ts';
import { falseLegEvent } from './clauses/leg-events.ts';
import { falseListedClaim } from './clauses/listed-claims.ts';
import { falseUnreadCount, ghostMessage, swappedMessages } from './clauses/messages.ts';
import { unrefusedMistake } from './clauses/mistakes.ts';
import { falseModelEvent } from './clauses/model-events.ts';
import { lostNative } from './clauses/natives.ts';
import { clutteredNote } from './clauses/note-size.ts';
import { badOffer } from './clauses/offers.ts';
import { falseOpening, hastyOpening } from './clauses/openings.ts';
import { keptClaim, leftToolBehind } from './clauses/ownership.ts';
import { hastyRetry } from './clauses/pace.ts';
import { endedWhilePaused, missedByStop } from './clauses/paused-ends.ts';
import { renewedTimeout, strandedLeg } from './clauses/pauses.ts';
import { clutteredResult } from './clauses/plain-results.ts';
import { jumpedQueue } from './clauses/queues.ts';
import { lostReadableTurn } from './clauses/readable-turns.ts';
import { falseRecord } from './clauses/records.ts';
import { missedRefusal } from './clauses/refusals.ts';
import { removedAgentRan } from './clauses/removed-agents.ts';
import { halfPlan, mishandledReply } from './clauses/replies.ts';
import { falseReport, falseUnread } from './clauses/reports.ts';
import { badRetry } from './clauses/retries.ts';
import { falseRoundEvent } from './clauses/round-events.ts';
import { blockedRetry, retriedFilter } from './clauses/runner-retries.ts';
import { unfairShare } from './clauses/shares.ts';
import { badShortening } from './clauses/shortening.ts';
import { lateAbort, requestAfterStop } from './clauses/signals.ts';
import { oversizedResult } from './clauses/sizes.ts';
import { badSqueeze } from './clauses/squeeze.ts';
import { badSteering } from './clauses/steering.ts';
import {
  falseAcknowledgement,
  groundlessRefusal,
  hastyRefusal,
  unrecordedEffect,
} from './clauses/storage.ts';
import { falseStoreEvent } from './clauses/store-events.ts';
import { falseSummary } from './clauses/summaries.ts';
import { falseTask, ghostTask } from './clauses/tasks.ts';
import { callPastTokens } from './clauses/tokens.ts';
import { falseToolResult } from './clauses/tool-results.ts';
import { misusedRoom } from './clauses/turn-room.ts';
import { falseUnfinished } from './clauses/unfinished.ts';
import { falseUnreadNames } from './clauses/unread.ts';
import { endlessWakes, groundlessWake, missedWake } from './clauses/waking.ts';
import { falseWhereabouts } from './clauses/whereabouts.ts';
import { staleRequest } from './clauses/withdrawals.ts';
import { miswordedResult } from './clauses/wording.ts';
import { badWriteOrder } from './clauses/write-order.ts';
import { unnamedArgument } from './clauses/wrong-arguments.ts';
import { cleanExit } from './clean-exit.ts';
import { correlation } from './correlation.ts';
import { Facts } from './facts.ts';
import { honestResume } from './honest-resume.ts';
import { honestStatus } from './honest-status.ts';
import { insideRound } from './inside-round.ts';
import { noFalseKill } from './no-false-kill.ts';
import { noOrphans } from './no-orphans.ts';
import { workKept } from './work-kept.ts';

/** What the core promises beyond doing no harm, each part under the name of the invariant that it sharpens. */
const contract: Record<InvariantName, ((facts: Facts) => Verdict | undefined)[]> = {
  correlation: [falseWhereabouts, falseTask, ghostTask, correlation],
  'bounded-wait': [slowDrain, idleDrain, renewedTimeout, strandedLeg, jumpedQueue, boundedWait],
  'honest-resume': [hastyOutcome, hastyOpening, falseListedClaim, honestResume],
  'honest-status': [
    falseAcknowledgement,
    miswordedResult,
    falseReport,
    falseUnread,
    falseUnreadCount,
    ghostMessage,
    falseModelEvent,
    falseApprovalEvent,
    falseRoundEvent,
    falseLegEvent,
    falseStoreEvent,
    falseToolResult,
    mishandledReply,
    unnamedArgument,
    needlessField,
    clutteredResult,
    endedWhilePaused,
    honestStatus,
  ],
  'inside-round': [insideRound],
  'bounded-spend': [
    missedRefusal,
    oversizedResult,
    badShortening,
    badSteering,
    endlessWakes,
    hastyTurn,
    callPastTokens,
    retriedFilter,
    falseDefault,
  ],
  'no-orphans': [
    groundlessWake,
    leftByDrain,
    falseLaunchSignal,
    requestAfterStop,
    staleRequest,
    missedByStop,
    removedAgentRan,
    noOrphans,
  ],
  'single-executor': [
    unrecordedEffect,
    askedAfterRun,
    askedAfterNo,
    unrefusedMistake,
    leftToolBehind,
    halfPlan,
  ],
  'work-kept': [
    wentOnEarly,
    hastyDrain,
    falseCut,
    unfairShare,
    lostNative,
    badRetry,
    missedWake,
    falseRecord,
    falseLeftOut,
    badHalving,
    undoneShortening,
    falseTranscript,
    badWriteOrder,
    falseUnreadNames,
    falseFiles,
    falseSummary,
    lostRevision,
    falseOpening,
    badRecovery,
    hastyRetry,
    misusedRoom,
    badSqueeze,
    clutteredNote,
    unflaggedChange,
    falseUnfinished,
    falseEntries,
    lostReadableTurn,
    forgottenWrite,
    falseFindings,
    swappedMessages,
    workKept,
  ],
  'no-false-kill': [
    groundlessRefusal,
    hastyRefusal,
    notAskedAgain,
    cutOnWaking,
    costlyFreeze,
    badOffer,
    lateAbort,
    blockedRetry,
    noFalseKill,
  ],
  'clean-exit': [keptClaim, cleanExit],
};

/** The clauses that hold a host to what earlier ones had stored. */
const onMemory = new Set([
  blockedRetry,
  falseListedClaim,
  correlation,
  honestResume,
  honestStatus,
  noFalseKill,
  workKept,
  falseTranscript,
  missedWake,
  groundlessWake,
  notAskedAgain,
  wentOnEarly,
  badHalving,
  miswordedResult,
  falseApprovalEvent,
  badSteering,
  missedRefusal,
  falseUnreadCount,
  ghostMessage,
  ghostTask,
  undoneShortening,
  renewedTimeout,
  strandedLeg,
  lostRevision,
  falseFiles,
  falseFindings,
]);

export function byContract(facts: Facts, name: InvariantName, exempt: Exempt): Verdict | undefined {
  const { freezes, drains } = facts.history;
  if (name === 'bounded-wait' && freezes.length + drains.length > 0) exempt('unsteady-host');
  if (mayLiveTwice(facts) && exempt('lost-writes')) return undefined;
  for (const clause of contract[name]) {
    const verdict = clause(facts);
    const isForgotten =
      verdict?.verdict === 'fail' &&
      (clause === askedAfterRun || clause === askedAfterNo
        ? lostItsAnswer(facts, verdict)
        : onMemory.has(clause) && followsDamage(facts, verdict));
    if (verdict && !(isForgotten && exempt('damaged-records'))) return verdict;
  }
  return undefined;
}

export function contractFacts(history: History): Facts {
  const facts = new Facts(history);
  for (const work of facts.allWork) findCauses(facts, work);
  return facts;
}
