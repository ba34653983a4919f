import type { ToolCall } from '../../core/ports/model.ts';
import type { Actor, Call, CallKind, ModelCall } from '../../history/history.ts';
import { rewritesArguments } from '../../scenario/plugins.ts';
import type { ScriptedCall } from '../../scenario/schema.ts';
import { asText, mark, markedCall, toolCallIdOf } from '../markers.ts';
import { ANY_ROLE } from '../rehearsal/habits.ts';
import { idFieldIn } from '../results/ids.ts';
import type { Stage } from '../stage.ts';
import { GUARDED_TOOL, type Intent, type ProviderRequest } from '../target.ts';
import { rewritten } from './arguments.ts';
import { holdsTask, taskOf } from './task.ts';

const kinds = ['tool', 'delegate', 'resume', 'wait', 'send', 'cancel', 'list'] as const satisfies CallKind[];

const HINTS: Partial<Record<CallKind, string>> = {
  tool: ' A preset calls only those that are listed in `tools`.',
  delegate: ' A preset calls only those that are named in `subAgents`.',
};

/** What a model makes up when it was never told a child's id. */
const NO_SUCH_CHILD = 'no-such-sub-thread';

function nameCall(stage: Stage, call: Call, label: string | undefined, place: string): void {
  const base = label ?? place;
  const occurrence = stage.counts.calls.next(base);
  call.name = occurrence === 1 ? base : `${base}#${occurrence}`;
  call.labelled = label !== undefined;
  if (call.labelled) stage.callsByName.set(call.name, call);
}

export function recordCall(
  stage: Stage,
  scripted: ScriptedCall,
  actor: Actor,
  place: string,
  label?: string,
): Call {
  const { calls } = stage.history;
  const id = calls.length;
  const kind = kinds.find((verb) => scripted[verb] !== undefined) ?? 'tool';
  const subject = kind === 'list' ? '' : (scripted[kind] ?? 'read');
  const referred = kind === 'tool' || kind === 'delegate' ? undefined : stage.callsByName.get(subject)?.child;
  const known = referred !== undefined && referred !== null && calls[referred]?.ids.childId !== undefined;
  const call: Call = {
    id,
    name: '',
    labelled: false,
    kind,
    subject,
    toolCallId: scripted.toolCallId ?? toolCallIdOf(id),
    leg: actor.leg,
    round: actor.round,
    turn: null,
    place: null,
    handoff: false,
    child: kind === 'delegate' ? id : known ? referred : null,
    askedBudget: scripted.maxModelCalls,
    offset: scripted.offset ?? null,
    issued: stage.now(),
    ids: {},
    launch: null,
    runs: [],
    results: [],
    settleTimeKnown: true,
    shown: null,
    standIn: null,
    events: [],
    closings: [],
    lost: null,
  };
  if (scripted.approval && scripted.fault !== 'missing') call.asks = [];
  if (scripted.earlier) call.earlier = true;
  if (scripted.size) call.size = scripted.size;
  if (scripted.returns) call.returns = scripted.returns;
  if (scripted.fault === 'missing') call.missing = true;
  if (scripted.start?.fault === 'linger') call.lingers = true;
  if (scripted.read) call.reads = { call: stage.callsByName.get(scripted.read)?.id ?? null, found: false };
  calls.push(call);
  stage.scripted.push(scripted);
  nameCall(stage, call, label, place);
  return call;
}

function intentOf(stage: Stage, call: Call): Intent {
  const { id, kind, subject, child, askedBudget: maxModelCalls, reads, offset, earlier } = call;
  const note = mark('call', id);
  if (reads) {
    const { calls } = stage.history;
    const { toolCallId = '', shown } = calls[reads.call ?? -1] ?? {};
    // An id that an earlier call had too would ask for that one's result.
    const isFirst = calls.find((other) => other.toolCallId === toolCallId)?.id === reads.call;
    return {
      kind: 'read',
      toolCallId: isFirst ? toolCallId : 'no-such-result',
      shown: shown?.text ?? '',
      offset: offset ?? 0,
      note,
    };
  }
  // Another call may have a tool of the same name.
  if (call.missing) return { kind: 'tool', tool: `${subject}_v2`, note };
  if (kind === 'tool')
    return stage.scripted[id]?.approval
      ? { kind, tool: GUARDED_TOOL, note, guarded: true }
      : { kind, tool: subject, note };
  if (kind === 'list') return { kind, note };
  const task = taskOf(id, stage.scripted[id]?.taskSize);
  if (kind === 'delegate') return { kind, agent: subject, task, maxModelCalls };
  const first = child === null ? undefined : stage.history.calls[child];
  const childId = first?.ids.childId ?? NO_SUCH_CHILD;
  if (kind === 'resume') return { kind, agent: first?.subject ?? '', childId, task, maxModelCalls };
  if (kind === 'wait') return { kind, childId, offset: offset ?? undefined, earlier, note };
  if (kind === 'send')
    return { kind, childId, message: `${mark('message', id)} Take this into account.`, note };
  return { kind, childId, note };
}

/** A call that the model means to make. */
export interface Planned {
  scripted: ScriptedCall;
  /** Its name, unless it has a label. */
  name: string;
  place: Call['place'];
  /** The child that it is about, where the script does not say. */
  child?: number;
}

/** Broken arguments lack their last brace. Cut ones end just after their marker, inside a string. */
function spoilt(input: unknown, how: Call['arguments'] | ScriptedCall['arguments']): string {
  const whole = asText(input);
  const marker = /\[hb:\w+\]/.exec(whole);
  if (how === 'array') return `[${whole}]`;
  if (how === 'quoted') return JSON.stringify(whole);
  if (how === 'broken') return whole.slice(0, -1);
  return whole.slice(0, marker ? marker.index + marker[0].length : whole.length >> 1);
}

/**
 * No result has told a program's model the id that this call needs. One that does not exist will do only if the child
 * never ran, so that no answer seems lost, and the program is known to give ids, since its real tool will be called.
 */
function lacksId({ history: { calls }, legs, target, habits }: Stage, { kind, child }: Call): boolean {
  if (target.contract || (kind !== 'wait' && kind !== 'cancel')) return false;
  if (calls[child ?? -1]?.ids.childId !== undefined) return false;
  const { background, success } = habits.of(ANY_ROLE);
  const givesIds = background || idFieldIn(success) !== undefined || calls.some(({ ids }) => ids.childId);
  return legs.has(child ?? -1) || !givesIds;
}

/** Issues a turn's calls, in the target's own words. A handoff is the only call of its turn. */
export function issueCalls(
  stage: Stage,
  turn: ModelCall,
  planned: readonly Planned[],
  { tools: offered, brokenCalls }: ProviderRequest,
): ToolCall[] {
  const toolCalls: ToolCall[] = [];
  const now = stage.handoffs.takeTurns(turn, planned, offered);
  const isCut = turn.outcome === 'cut';
  for (const each of now) {
    const { scripted, name, place, child } = each;
    // A reply that is cut or comes after its abort should be dropped, so its calls use up no label.
    const call = recordCall(stage, scripted, turn, name, turn.aborted || isCut ? undefined : scripted.as);
    if (isCut && each === now.at(-1)) call.arguments = 'cut';
    else if (scripted.arguments && !brokenCalls) call.arguments = 'broken';
    else if (scripted.arguments && brokenCalls === 'impossible')
      stage.cannotExpress(`The provider's format cannot give the call ${call.name} broken arguments.`);
    call.turn = turn.id;
    call.place = place;
    call.child = child ?? call.child;
    turn.calls.push(call.id);
    const phrased = stage.target.phrase(intentOf(stage, call), offered, turn.agent);
    if (!phrased) {
      const hint = HINTS[call.kind] ?? '';
      stage.cannotExpress(`${stage.target.name} has no tool for the ${call.kind} call ${call.name}.${hint}`);
      continue;
    }
    if (lacksId(stage, call)) {
      stage.cannotExpress(
        `No result of ${stage.target.name} had given the id that the ${call.kind} call ${call.name} needs.`,
      );
      continue;
    }
    // A handoff passes on the conversation instead, and a tool's schema may have no room for a long task.
    if (scripted.taskSize && !phrased.handoff && holdsTask(phrased.input, call.id, scripted.taskSize))
      call.taskSize = scripted.taskSize;
    const toolCall: ToolCall = { id: call.toolCallId, name: phrased.name, input: phrased.input };
    if (call.arguments)
      toolCall.arguments = spoilt(phrased.input, call.arguments === 'cut' ? 'cut' : scripted.arguments);
    if (toolCall.arguments?.includes('[hb:')) stage.garbled.add(call);
    // The core's port takes the text in place of the input.
    if (call.arguments && stage.target.contract && !turn.viaClient) toolCall.input = undefined;
    if (call.arguments === 'broken' && scripted.arguments === 'unparsed')
      Object.assign(toolCall, { input: asText(phrased.input), arguments: undefined });
    if (!call.arguments && rewritesArguments(scripted)) {
      Object.assign(
        toolCall,
        { input: undefined },
        rewritten(Object(phrased.input), scripted, toolCalls.length),
      );
      if (scripted.wrong) Object.assign(call, { arguments: 'wrong', wrong: Object.keys(scripted.wrong) });
    }
    stage.batches.add(toolCalls, call, toolCall, phrased);
    call.handoff = phrased.handoff === true;
    if (call.kind === 'delegate' && offered.some((tool) => tool.name === phrased.name))
      stage.toolNames[call.id] = phrased.name;
  }
  const exchange = stage.history.verbatim?.exchanges[turn.id];
  if (exchange) exchange.calls = toolCalls;
  return toolCalls;
}

/** The target acts on a call. If its reply was cut, that reply is a turn after all, and gets its labels. */
export function takeUp(stage: Stage, call: Call | undefined): Call | undefined {
  const { calls, modelCalls } = stage.history;
  const turn = modelCalls[call?.turn ?? -1];
  if (turn?.outcome !== 'cut') return call;
  turn.outcome = 'calls';
  for (const id of turn.calls) {
    const label = stage.scripted[id]?.as;
    if (label !== undefined) nameCall(stage, calls[id] as Call, label, '');
  }
  return call;
}

export function findCall(stage: Stage, toolCallId: string | undefined, input: unknown): Call | undefined {
  const { calls } = stage.history;
  const id = markedCall(toolCallId, input);
  if (id !== undefined) return takeUp(stage, calls[id]);
  return calls.find((call) => call.toolCallId === toolCallId && call.results.length === 0);
}

export function identify(stage: Stage, call: Call, { callId, childId }: Call['ids']): void {
  if (callId !== undefined && call.ids.callId === undefined) {
    call.ids.callId = callId;
    stage.callsByTargetId.set(callId, call);
  }
  if (
    childId !== undefined &&
    call.ids.childId === undefined &&
    (call.kind === 'delegate' || call.kind === 'resume')
  ) {
    call.ids.childId = childId;
    if (!stage.callsByTargetId.has(childId)) stage.callsByTargetId.set(childId, call);
  }
}
