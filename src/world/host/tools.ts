import type { Call } from '../../history/history.ts';
import { asText, markersIn } from '../markers.ts';
import { findCall, takeUp } from '../provider/calls.ts';
import type { Stage } from '../stage.ts';
import type { World } from '../target.ts';
import { dead, type Process } from './process.ts';
import { returnedBy, textOf } from './tool-result.ts';

/** A run that has no marker is taken for that of a call whose arguments could not be read, if one is waiting. */
const garbledCall = (stage: Stage): Call | undefined =>
  takeUp(
    stage,
    stage.history.calls.find(
      (call) =>
        call.kind === 'tool' &&
        call.arguments &&
        call.runs.length + call.results.length === 0 &&
        call.turn === stage.lastTurnOf(call.leg)?.id,
    ),
  );

const whyUnknown = (call: Call | undefined): string =>
  call
    ? `An ordinary tool was run for "${call.name}", which is a ${call.kind} call${call.subject && ` of "${call.subject}"`}. Your code may take a tool name that it does not know for another tool. Answer such a call with an error.`
    : "A tool was run with arguments that no model had written. Pass the model's arguments on to the tool, since a marker in them says which call it is.";

/** The scripted tools. */
export function createTools(process: Process): World['runTool'] {
  const { stage } = process;
  return (input, { signal, toolCallId } = {}) =>
    new Promise((resolve, reject) => {
      process.noteEffect('ran a tool');
      if (!process.alive) return reject(dead);
      const call = findCall(stage, toolCallId, input) ?? garbledCall(stage);
      if (call?.kind !== 'tool') return stage.cannotJudge(whyUnknown(call));
      const scripted = stage.scripted[call.id] ?? {};
      const { takes = 0, fault, ignoresCancel } = scripted;
      const endless = fault === 'hang';
      const run: Call['runs'][number] = { began: stage.now(), aborted: null, ended: null, endless, ok: null };
      if (stage.garbled.has(call) && markersIn(asText(input)).length === 0) run.lostArguments = true;
      const again = call.runs.push(run) > 1 ? ` ${call.runs.length}` : '';
      if (call.runs.length > 1) stage.ceiling.countRepeat(call);
      const takesMs = endless ? null : takes;
      const task = stage.nameOf(stage.legs.get(call.leg ?? -1)?.child ?? null);
      process.perform(
        run,
        { takesMs, task, key: `${call.name}/tool${again}`, signal, ignoresCancel },
        (how) => {
          if (how !== 'done') return reject(how === 'aborted' ? signal?.reason : dead);
          run.ok = fault !== 'error';
          process.noteSuccess({ call: call.id }, signal);
          if (run.ok) resolve(returnedBy(call, scripted) as string);
          else reject(new Error(textOf(call, 'The tool broke.')));
        },
      );
    });
}
