import type { Heard } from '../../history/verbatim.ts';
import { markedCall } from '../markers.ts';
import { takeUpUnreadable } from '../provider/model-function.ts';
import type { World } from '../target.ts';
import type { Process } from './process.ts';

/** Keeps each of the core's events, with the work that the world knows it to be about. */
export function createListener(process: Process): World['overheard'] {
  const { stage, log } = process;
  return (event) => {
    if (!process.alive) return void log.lastEvents.push(event.type);
    const isOfLeg = 'childId' in event && 'callId' in event;
    const id = isOfLeg ? event.callId : 'workId' in event ? event.workId : '';
    const leg = stage.callsByTargetId.get(id)?.id ?? null;
    if (event.type === 'tool:started') takeUpUnreadable(stage, stage.lastTurnOf(leg), event.toolCall);
    const heard: Heard = {
      at: stage.meanwhile(),
      event,
      round: stage.history.rounds.length - 1,
      leg,
      turn: stage.lastTurnOf(leg)?.id ?? null,
    };
    if ('approvalId' in event) heard.call = markedCall(event.toolCall.id, event.toolCall.input);
    log.events.push(heard);
    return heard;
  };
}
