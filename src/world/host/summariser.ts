import type { Shortener } from '../../core/ports/model.ts';
import type { Operation } from '../../history/history.ts';
import type { Summary } from '../../history/verbatim.ts';
import { padded } from '../padding.ts';
import { dead, type Process } from './process.ts';

const DEFAULT_MS = 1_000;

/** The host's `shorten`, if the scenario gives it one. */
export function createSummariser(process: Process): Shortener | undefined {
  const { stage } = process;
  const { history, scenario } = stage;
  if (!scenario.host?.shorten) return undefined;
  const { takes = DEFAULT_MS, size, fault } = scenario.host.shorten;
  const summaries = history.verbatim?.summaries ?? [];
  if (history.verbatim) history.verbatim.summaries = summaries;
  return ({ messages, maxChars, signal, childId }) =>
    new Promise((resolve, reject) => {
      if (!process.alive) return reject(dead);
      const thread = stage.callsByTargetId.get(childId ?? '')?.child ?? null;
      const operation: Operation = { began: stage.now(), aborted: null, ended: null };
      if (fault === 'hang') operation.endless = true;
      const number = history.sideCalls.push(operation);
      const refused = stage.modelCallsOf(thread).at(-1);
      if (refused?.outcome !== 'too-long')
        return stage.cannotJudge('A summary was asked for with no ground.');
      refused.summary = number - 1;
      const summary: Summary = { operation, refused: refused.id, messages, maxChars };
      summaries.push(summary);
      const takesMs = fault === 'hang' ? null : takes;
      const plan = { takesMs, task: stage.nameOf(thread), key: `side call ${number}`, signal };
      process.perform(operation, plan, (how) => {
        if (how !== 'done') return reject(how === 'aborted' ? signal.reason : dead);
        if (fault === 'error') return reject(new Error('The summary failed.'));
        if (fault === 'nothing') return resolve(null as never);
        summary.text = padded(`Summary ${number} of the work so far.`, size);
        resolve(summary.text);
      });
    });
}
