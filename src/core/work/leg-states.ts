import type { Transitions } from '../machine.ts';
import type { Outcome } from '../results.ts';

/** `started` says whether the child has been at work on this leg, or was paused on its way to that. */
export type LegState =
  /** Its record is being written. */
  | { is: 'recording'; started: boolean }
  /** The launcher has been asked, and has not reported a start. */
  | { is: 'launching'; started: boolean }
  | { is: 'running'; started: true }
  /** Its budget is spent, and it makes one last model call. */
  | { is: 'wrapping_up'; started: true }
  /** A drain has stopped it. Its parent is told that it goes on, so from here on it counts as started. */
  | { is: 'paused'; started: true }
  /** It has an outcome, whose record is being written. */
  | { is: 'storing'; started: boolean; outcome: Outcome }
  /** Its outcome has gone to the calls that waited for it, or to the parent's inbox. */
  | { is: 'reported'; started: boolean; outcome: Outcome };

export type LegStep =
  | { type: 'launch' }
  | { type: 'start' }
  | { type: 'wrap_up' }
  | { type: 'pause' }
  | { type: 'end'; outcome: Outcome }
  | { type: 'report' };

const pause = (): LegState => ({ is: 'paused', started: true });
const end = ({ outcome }: { outcome: Outcome }, { started }: LegState): LegState => ({
  is: 'storing',
  started,
  outcome,
});

/** A leg's whole life. The first outcome wins: no later state heeds `end`, and none heeds a second `start`. */
export const legTransitions: Transitions<LegState, LegStep> = {
  recording: { launch: (_, { started }) => ({ is: 'launching', started }), pause, end },
  launching: { start: () => ({ is: 'running', started: true }), pause, end },
  running: { wrap_up: () => ({ is: 'wrapping_up', started: true }), pause, end },
  wrapping_up: { end },
  paused: { end },
  storing: { report: (_, { started, outcome }) => ({ is: 'reported', started, outcome }) },
  reported: {},
};
