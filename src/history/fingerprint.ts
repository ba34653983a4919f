import { hash } from 'node:crypto';
import type { Call, History, Marker, ModelCall, Moment, Operation, Told } from './history.ts';

/** A history's values in a row. As JSON it is mostly names, and takes three times as long to hash. */
type Row = (string | number | boolean | null | undefined)[];

const LONGEST_ROW = 4096;

const digest = (row: Row): string => hash('sha256', row.join('\0'));

/** The hash of a long row stands in for it, so that a large history needs no large text. */
function shorten(row: Row): void {
  if (row.length > LONGEST_ROW) row.splice(0, row.length, digest(row));
}

function addMoment(row: Row, moment: Moment | null | undefined): void {
  row.push(moment?.ms, moment?.step);
}

function addOperation(row: Row, { began, aborted, ended }: Operation): void {
  row.push(began.ms, began.step, aborted?.ms, aborted?.step, ended?.ms, ended?.step);
}

function addMarkers(row: Row, markers: Marker[]): void {
  for (const { kind, id } of markers) row.push(kind, id);
}

/** Its markers are read from its text. Its claim need not be, since a target may give its own. */
function addTold(row: Row, { at, claim, text }: Told): void {
  const { status, reason, callId, childId, agent, resumable, resumeStatus, partial, children } = claim;
  row.push(at.ms, at.step, text, status, reason, callId, childId, agent, resumable, resumeStatus, partial);
  row.push(claim.budgetEnforced, claim.truncated, children && JSON.stringify(children));
}

function addModelCall(row: Row, modelCall: ModelCall): void {
  const { leg, round, agent, turn, wrapUp, streamed, viaClient, outcome, heardMs, text } = modelCall;
  const { sentReasoning, notices, letters, advice, flaw, forgot } = modelCall;
  row.push('model', leg, round, agent, turn, wrapUp, streamed, viaClient, outcome, heardMs, text);
  row.push(sentReasoning, advice, flaw, letters.join());
  addOperation(row, modelCall);
  for (const notice of notices) addTold(row, notice);
  if (forgot) row.push(forgot.turns.join(), forgot.effects.join(), forgot.prompts.join());
  shorten(row);
}

function addCall(row: Row, call: Call): void {
  const { name, kind, subject, toolCallId, turn, child, ids, launch, results, shown, standIn } = call;
  row.push(
    'call',
    name,
    kind,
    subject,
    toolCallId,
    turn,
    child,
    ids.callId,
    ids.childId,
    call.settleTimeKnown,
  );
  addMoment(row, call.issued);
  addMoment(row, call.lost);
  if (launch) {
    row.push('launch', launch.outcome);
    addOperation(row, launch);
  }
  for (const run of call.runs) {
    row.push('run', run.ok);
    addOperation(row, run);
  }
  for (const result of results) addTold(row, result);
  if (shown)
    row.push(shown.at.ms, shown.at.step, shown.isError, shown.text === results[0]?.text || shown.text);
  if (standIn) {
    row.push('stand-in', standIn.at.ms, standIn.at.step, standIn.isError);
    addMarkers(row, standIn.markers);
  }
  for (const { type, errorType, budgetInForce, at } of call.events)
    row.push(type, errorType, budgetInForce, at.ms, at.step);
  for (const { status, at } of call.closings) row.push(status, at.ms, at.step);
  shorten(row);
}

/** The same in any process and time zone. Probes and ties are how a run was made, not what happened in it. */
export function fingerprint({ rounds, modelCalls, calls, writes, stops, crashes, strays }: History): string {
  const row: Row = [...strays];
  for (const { began, armed, ended, outcome, claimed, answer } of rounds) {
    row.push('round', outcome, claimed);
    for (const moment of [began, armed, ended]) addMoment(row, moment);
    addMarkers(row, answer);
  }
  for (const modelCall of modelCalls) addModelCall(row, modelCall);
  for (const call of calls) addCall(row, call);
  for (const write of writes) {
    row.push('write', write.child, write.letter, write.ok);
    addOperation(row, write);
    shorten(row);
  }
  for (const { ms, step } of stops) row.push('stop', ms, step);
  for (const { ms, step } of crashes) row.push('crash', ms, step);
  return digest(row).slice(0, 16);
}
