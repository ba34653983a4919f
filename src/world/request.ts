import type { ModelCall } from '../history/history.ts';
import { tell } from './calls.ts';
import { markersIn } from './markers.ts';
import type { Reading } from './reading.ts';
import type { Place } from './script.ts';
import type { Stage } from './stage.ts';

/** Who is calling, and which turn of their script is next. */
export interface Request {
  modelCall: ModelCall;
  place: Place;
  /** The name of the child, or `top`. */
  owner: string;
}

/** Records a request as a model call, or says why the world cannot answer it. */
export function recordRequest(
  stage: Stage,
  reading: Reading,
  how: Pick<ModelCall, 'wrapUp' | 'streamed' | 'viaClient'>,
): Request | string {
  const { history, target } = stage;
  const { task, turns, fresh } = reading;
  if (!task) return 'A request to the model held neither the prompt nor a task: pass them on unchanged.';
  const call = task.kind === 'task' ? history.calls[task.id] : undefined;
  const leg = call && stage.legOf(call);
  const agent = leg?.agent ?? (history.agents[0]?.id as string);
  const findTurn = stage.scripts.get(agent);
  if (!findTurn)
    return `The call ${call?.name} started a child of "${agent}", which the scenario does not have.`;

  const child = leg?.child ?? null;
  const isOwn = (turn: ModelCall): boolean => (stage.legs.get(turn.leg ?? -1)?.child ?? null) === child;
  const nth = (turns.findLast((turn) => !turn.wrapUp && isOwn(turn))?.turn ?? -1) + 1;
  const opens = leg
    ? call.kind === 'resume' && leg.modelCalls.length === 0
    : stage.counts.requests.next(task.id) === 1;
  const thread = stage.modelCallsOf(child);
  const began = stage.now();
  const modelCall: ModelCall = {
    id: history.modelCalls.length,
    leg: leg?.call ?? null,
    round: leg ? null : task.id,
    agent,
    turn: nth,
    wrapUp: how.wrapUp,
    streamed: how.streamed,
    viaClient: how.viaClient,
    began,
    aborted: null,
    ended: null,
    outcome: null,
    heardMs: began.ms,
    text: '',
    sentReasoning: false,
    calls: [],
    notices: [],
    letters: [],
    advice: 0,
    flaw: reading.flaw,
    forgot: opens ? reading.lacks(thread) : null,
  };
  thread.push(modelCall);
  stage.promptCounts.push(fresh.length);
  history.modelCalls.push(modelCall);
  leg?.modelCalls.push(modelCall.id);

  for (const text of fresh) {
    const claim = target.notice?.(text);
    if (claim) {
      const about = stage.callsByTargetId.get(claim.callId ?? '');
      modelCall.notices.push({ ...tell(stage, text, claim), call: about?.id ?? null });
    } else {
      const markers = markersIn(text);
      if (markers.length === 0 && text !== '') modelCall.advice += 1;
      for (const { kind, id } of markers) if (kind === 'letter') modelCall.letters.push(id);
    }
  }
  for (const notice of modelCall.notices) stage.probe?.told(notice);
  stage.probe?.requested(modelCall.leg);
  stage.checkCap();
  return { modelCall, place: findTurn(nth), owner: stage.nameOf(child) };
}
