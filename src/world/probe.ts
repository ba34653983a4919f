import type { Call, CallResult, History } from '../history/history.ts';
import { isDraining } from '../history/work.ts';
import type { User } from './host/user.ts';
import { mark } from './markers.ts';
import { recordCall } from './provider/calls.ts';
import type { Stage } from './stage.ts';

export interface ResumableClaim {
  call: number;
  result: CallResult;
}

/** Up to `most` claims that a child is resumable. Those about unfinished work come first. */
export function chooseClaims(history: History, most: number, seed: number): ResumableClaim[] {
  const { calls, modelCalls } = history;
  let claims: ResumableClaim[] = [];
  for (const { id, results } of calls)
    for (const result of results) if (result.claim.resumable) claims.push({ call: id, result });
  for (const { notices } of modelCalls) {
    for (const result of notices)
      if (result.claim.resumable && result.call !== null) claims.push({ call: result.call, result });
  }
  // A host that is draining takes no resume.
  claims = claims.filter(({ result }) => !isDraining(history, result.at));
  // A program may make a result, and then run a resume of the same turn before that result is seen.
  const isOvertaken = ({ call }: ResumableClaim): boolean =>
    modelCalls[calls[call]?.turn ?? -1]?.calls.some((id) => {
      const other = calls[id] as Call;
      return id !== call && other.kind === 'resume' && other.child === calls[call]?.child;
    }) ?? false;
  if (!history.target.contract) claims = claims.filter((claim) => !isOvertaken(claim));
  const unfinished = claims.filter(({ result }) => result.claim.status !== 'completed');
  const from = (list: ResumableClaim[], count: number): ResumableClaim[] => {
    const first = list.length > count ? Math.abs(seed) % (list.length - count + 1) : 0;
    return list.slice(first, first + count);
  };
  const chosen = from(unfinished, most);
  // Finished children are much alike, so one stands for all.
  const finished = claims.filter(({ result }) => result.claim.status === 'completed');
  return chosen.length < most ? chosen.concat(from(finished, 1)) : chosen;
}

/** In a replay, resumes the child at the instant of the claim, and ends the run once that has been answered. */
export function armProbe(stage: Stage, user: User, claim: ResumableClaim): void {
  let probe: Call | undefined;
  const end = (): void => stage.sim.giveUp();
  stage.probe = {
    told(result) {
      const about = stage.history.calls[claim.call];
      if (result.at.step !== claim.result.at.step || !about) return;
      probe = recordCall(stage, { resume: about.name }, about, 'probe');
      probe.child = about.child;
      const resuming = user.running?.resume?.(
        result.claim.childId ?? '',
        `${mark('task', probe.id)} Carry on.`,
      );
      Promise.resolve(resuming).then(end, end);
    },
    requested(leg) {
      if (leg === probe?.id) end();
    },
  };
}
