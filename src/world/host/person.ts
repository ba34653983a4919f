import type { Call } from '../../history/history.ts';
import { findCall } from '../provider/calls.ts';
import type { World } from '../target.ts';
import { dead, type Process } from './process.ts';

/** The scripted person. A call that needs no approval gets one at once. */
export function createPerson(process: Process): World['askPerson'] {
  const { stage } = process;
  return (input, { signal, toolCallId } = {}) =>
    new Promise((resolve, reject) => {
      if (!process.alive) return reject(dead);
      const call = findCall(stage, toolCallId, input);
      if (!call) return stage.cannotJudge('The person was asked with no marker in the input or the id.');
      const { answer, takes = 0, reason } = stage.scripted[call.id]?.approval ?? {};
      if (!call.asks) return resolve(true);
      const endless = answer === 'never';
      const ask: NonNullable<Call['asks']>[number] = {
        began: stage.now(),
        aborted: null,
        ended: null,
        endless,
        approved: null,
      };
      const again = call.asks.push(ask) > 1 ? ` ${call.asks.length}` : '';
      if (again) stage.ceiling.countRepeat(call);
      const task = stage.nameOf(stage.legs.get(call.leg ?? -1)?.child ?? null);
      const key = `${call.name}/person${again}`;
      process.perform(ask, { takesMs: endless ? null : takes, task, key, signal }, (how) => {
        if (how !== 'done') return reject(how === 'aborted' ? signal?.reason : dead);
        ask.approved = answer === 'approve';
        if (reason) ask.reason = reason;
        if (answer !== 'error') return resolve(ask.approved);
        ask.reason = 'The approval service is down.';
        reject(new Error(ask.reason));
      });
    });
}
