import type { Heard } from '../../history/verbatim.ts';
import { markedCall } from '../markers.ts';
import { findCall } from '../provider/calls.ts';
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

/** Stops the round from inside the events that the scenario names. */
export function createStopper(process: Process, stop?: () => void): World['heard'] {
  const { stage } = process;
  return (event) => {
    const stops = stage.scenario.host?.stops;
    if (!stops || !process.alive) return;
    const count = stage.counts.events.next(event.type);
    const due = stops.filter(({ on, nth = 1 }) => on === event.type && nth === count);
    if (due.length === 0) return;
    for (const each of due) stage.struck.add(each);
    if (event.type === 'approval:requested') {
      // The request is withdrawn before it can reach the person.
      const [began, aborted] = [stage.meanwhile(), stage.now()];
      const { id, input } = event.toolCall;
      findCall(stage, id, input)?.asks?.push({
        began,
        aborted,
        ended: aborted,
        endless: false,
        approved: null,
      });
    }
    stage.history.listenerStops ??= [];
    stage.history.listenerStops.push({ on: event.type, at: stage.meanwhile() });
    stop?.();
  };
}
