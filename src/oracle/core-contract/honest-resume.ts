import { formatTime } from '../../history/clock.ts';
import { type Claim, goesOn } from '../../history/history.ts';
import { hasRun } from '../../history/work.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import type { Delivery, Facts } from './facts.ts';
import { type Obstacles, obstaclesAt } from './obstacles.ts';

const obstacleWords = {
  running: 'it was still running',
  unwinding: 'a model or tool call of its own had not ended',
  unstored: 'its transcript was not stored',
  treeSpent: 'its tree had spent its budget',
  futile: 'it kept failing with no progress',
  removed: 'its agent had been removed',
} as const;

/** What can bear out each reason for not being resumable. Only a child that is running needs no reason. */
const groundsOf: Record<string, (keyof Obstacles)[]> = {
  unexplained: ['running'],
  pending_child_cleanup: ['unwinding', 'unstored'],
  not_stored: ['unstored'],
  tree_limit: ['treeSpent'],
  no_progress: ['futile'],
  agent_removed: ['removed'],
};

/** What is wrong with a claim, as the end of "its child was ...". */
export function falseClaim(
  { resumable, resumeStatus }: Pick<Claim, 'resumable' | 'resumeStatus'>,
  obstacles: Obstacles,
): string | undefined {
  if (!resumable) {
    const isGrounded = groundsOf[resumeStatus ?? 'unexplained']?.some((ground) => obstacles[ground]);
    return isGrounded ? undefined : `${resumeStatus ?? 'not resumable'}, with no such ground`;
  }
  if (resumeStatus) return `resumable, and also ${resumeStatus}`;
  const sure = (Object.keys(obstacleWords) as (keyof Obstacles)[]).find((each) => obstacles[each] === 'sure');
  return sure && `resumable, but ${obstacleWords[sure]}`;
}

function checkClaim(facts: Facts, { call, result: { at, claim }, about }: Delivery): Verdict | undefined {
  if (
    !about?.leg ||
    about.leg.started.step > (about.leg.closings[0]?.at.step ?? at.step) ||
    claim.resumable === undefined ||
    claim.childId === undefined
  )
    return undefined;
  if (!claim.resumable && goesOn(claim)) return undefined;
  const said = (): string => `At ${formatTime(at.ms)} the result of "${call.name}" said that its child was`;
  const problem = falseClaim(claim, obstaclesAt(facts, about.thread, at));
  if (problem) return fail(at.ms, call, `${said()} ${problem}.`);
  if (!claim.resumable) return undefined;
  const closing = about.call?.closings[0];
  if (closing?.status !== 'timed_out' || closing.at.ms !== at.ms || call.kind === 'wait') return undefined;
  const cutOff = about.modelCalls.at(-1)?.ended?.step ?? 0;
  const isAtOnce = at.step === closing.at.step + 1 && cutOff > 0;
  return isAtOnce
    ? fail(at.ms, call, `${said()} resumable at the very moment of its timeout, before it had unwound.`)
    : undefined;
}

/** A child whose first leg ended before its start is no child, so no clean-up makes it resumable. */
function checkUnstarted(facts: Facts, { call, result: { at, claim }, about }: Delivery): Verdict | undefined {
  if (about?.call?.kind !== 'delegate' || hasRun(about) || facts.drainOf(about)) return undefined;
  // After a crash, a child is what its records say.
  if (facts.storage.lifeAt(about.call.issued) < facts.storage.lifeAt(at)) return undefined;
  if (!about.call.closings[0] || !(claim.resumable || claim.resumeStatus)) return undefined;
  return fail(
    at.ms,
    call,
    `At ${formatTime(at.ms)} the result of "${call.name}" spoke of resuming a child that had never started.`,
  );
}

/** What a result says of resuming its child is so at that instant, and `false` has a ground. */
export function honestResume(facts: Facts): Verdict {
  let failure: Verdict | undefined;
  for (const delivery of facts.deliveries)
    failure ??= checkClaim(facts, delivery) ?? checkUnstarted(facts, delivery);
  return failure ?? held(false);
}
