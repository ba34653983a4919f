import { type Call, goesOn, type History, type Leg, type ModelCall, type RoundOutcome } from './history.ts';

export interface ChildSummary {
  state: string;
  modelCalls: number;
  toolCalls: number;
}

export interface CallSummary {
  status: string | null;
  reason: string | null;
  issuedAtMs: number;
  settledAtMs: number | null;
  resumable: boolean;
  resumeStatus: string | null;
  partial: string;
  budgetEnforced: boolean;
  text: string | null;
  child: ChildSummary | null;
}

export interface Summary {
  rounds: { outcome: RoundOutcome; endedAtMs: number | null; delivered: string[]; unstored?: boolean }[];
  /** The labelled calls. */
  calls: Record<string, CallSummary>;
  totals: { children: number; modelCalls: number };
}

/** A turn that ended well and was kept. */
export const isCommitted = ({ outcome, aborted }: ModelCall): boolean =>
  (outcome === 'calls' || outcome === 'answer') && !aborted;

const REFUSALS: ModelCall['fault'][] = [
  'error',
  'rate-limit',
  'overloaded',
  'quota',
  'blocked',
  'refused-file',
];

/** The provider turned the request away, so no model read it. */
export const wasRefused = ({ outcome, fault }: ModelCall): boolean =>
  outcome === 'too-long' || REFUSALS.includes(fault);

/** A leg's model calls. A request that was refused for its size never reached the model. */
export const turnsOf = ({ modelCalls }: History, leg: Leg): number =>
  leg.modelCalls.reduce((count, id) => count + Number(modelCalls[id]?.outcome !== 'too-long'), 0);

const statusOf = (claimed: string): string =>
  claimed === 'error' || claimed === 'unclear' ? 'failed' : claimed;

/** What the target said of a leg's end or, where it said nothing, what the world saw. */
export function stateOf({ calls, modelCalls, crashes }: History, leg: Leg): string {
  const [closing] = leg.closings;
  if (closing) return closing.at.step < leg.started.step ? 'cancelled' : closing.status;
  const claimed = calls[leg.call]?.results[0]?.claim;
  if (claimed && !goesOn(claimed)) return statusOf(claimed.status);
  const last = modelCalls[leg.modelCalls.at(-1) ?? -1];
  if (last?.outcome === 'answer') return last.wrapUp ? 'budget_exhausted' : 'completed';
  if (crashes.some(({ step }) => step > leg.started.step)) return 'failed';
  return last?.aborted ? 'cancelled' : 'running';
}

function summariseChildren(history: History): Map<number, ChildSummary> {
  const children = new Map<number, ChildSummary>();
  for (const leg of history.legs) {
    const child = children.get(leg.child) ?? { state: '', modelCalls: 0, toolCalls: 0 };
    child.state = stateOf(history, leg);
    child.modelCalls += turnsOf(history, leg);
    for (const id of leg.modelCalls) {
      for (const call of history.modelCalls[id]?.calls ?? [])
        child.toolCalls += history.calls[call]?.runs.length ?? 0;
    }
    children.set(leg.child, child);
  }
  return children;
}

function summariseCall({ issued, results: [result] }: Call, child: ChildSummary | undefined): CallSummary {
  const claim = result?.claim;
  return {
    status: claim ? statusOf(claim.status) : null,
    reason: claim?.reason ?? null,
    issuedAtMs: issued.ms,
    settledAtMs: result?.at.ms ?? null,
    resumable: claim?.resumable ?? false,
    resumeStatus: claim?.resumeStatus ?? null,
    partial: claim?.partial ?? 'none',
    budgetEnforced: claim?.budgetEnforced ?? true,
    text: result?.text ?? null,
    child: child ?? null,
  };
}

export function summarise(history: History): Summary {
  const children = summariseChildren(history);
  const rounds = history.rounds.map(({ outcome, ended, unstored }) => ({
    outcome,
    endedAtMs: ended?.ms ?? null,
    delivered: [] as string[],
    ...(history.writes.length > 0 && { unstored: unstored === true }),
  }));
  for (const modelCall of history.modelCalls) {
    if (!isCommitted(modelCall)) continue;
    const delivered = rounds[modelCall.round ?? -1]?.delivered;
    for (const { call } of modelCall.notices) delivered?.push(history.calls[call ?? -1]?.name ?? 'unknown');
  }
  const labelled = history.calls.filter((call) => call.labelled);
  return {
    rounds,
    calls: Object.fromEntries(
      labelled.map((call) => [call.name, summariseCall(call, children.get(call.child ?? -1))]),
    ),
    totals: {
      children: children.size,
      modelCalls: history.legs.reduce((sum, leg) => sum + turnsOf(history, leg), 0),
    },
  };
}
