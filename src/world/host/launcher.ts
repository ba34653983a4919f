import type { Launcher, LifecycleEvent } from '../../core/ports/launcher.ts';
import type { Call } from '../../history/history.ts';
import { mark, markersIn } from '../markers.ts';
import type { Process } from './process.ts';

/** The scripted host, whose launches take time and go wrong. It does not stop one that its call gave up on. */
export function createLauncher(process: Process): Launcher {
  const { stage } = process;
  const { ids, context } = stage.host;
  return {
    ids,
    hasContext: () => context,
    launch: (request, report) =>
      new Promise((resolve, reject) => {
        process.noteEffect('launched a child');
        if (!process.alive) return resolve(undefined);
        const call = stage.history.calls[markersIn(request.task)[0]?.id ?? -1];
        if (!call) return stage.cannotJudge('A child was launched with no marker in its task.');
        const { takes = 0, fault } = stage.scripted[call.id]?.start ?? {};
        const launch: Call['launch'] = { began: stage.now(), aborted: null, ended: null, outcome: null };
        call.launch = launch;
        process.launchSignals.set(call.id, request.signal);
        const drain = stage.history.drains.at(-1);
        if (drain && !drain.ended) drain.launched = call.id;
        const emit = (type: LifecycleEvent['type'], message?: string): void => {
          const event = { type, callId: ids ? request.callId : undefined, message };
          report(event);
          if (fault === 'duplicate') report(event);
        };
        const attempt = stage.counts.launches.next(call.id);
        const plan = {
          takesMs: fault === 'hang' ? null : takes,
          task: call.name,
          key: `${call.name}/start${attempt > 1 ? ` ${attempt}` : ''}`,
        };
        process.perform(launch, plan, (how) => {
          if (how !== 'done') return resolve(undefined);
          const marker = mark('launch', call.id);
          const starts = fault !== 'error' && fault !== 'refuse' && fault !== 'silent' && fault !== 'die';
          launch.outcome = starts ? 'started' : fault;
          if (request.signal.aborted) launch.aborted = launch.ended;
          if (fault === 'foreign') {
            const message = `${mark('foreign', call.id)} Another launch failed.`;
            report({ type: 'failed', callId: 'another-call', message });
            report({ type: 'heartbeat' as never, callId: request.callId });
          }
          const failure = `${marker} The child could not be created.`;
          // Some launchers throw in place of a report.
          if (fault === 'error' && ids && call.id % 2 === 1) return reject(new Error(failure));
          if (fault === 'error') emit('failed', failure);
          if (starts || fault === 'die') {
            stage.legOf(call);
            emit('dispatched');
          }
          if (fault === 'die')
            emit('terminal', call.id % 8 === 7 ? undefined : `${marker} The child is gone.`);
          if (fault === 'stay') return;
          // Some launchers end with a value of their own, which says nothing.
          if (fault === 'silent' && call.id % 2 === 1) return resolve({ sandbox: null });
          resolve(fault === 'refuse' ? `${marker} The host will not start this child.` : undefined);
        });
      }),
  };
}
