import { inspect } from 'node:util';
import type { Marker } from '../history/history.ts';
import { padded } from './padding.ts';

const letters = {
  prompt: 'p',
  task: 't',
  text: 'a',
  reasoning: 'r',
  call: 'c',
  effect: 'e',
  launch: 'l',
  foreign: 'f',
  message: 'm',
} as const satisfies Record<Marker['kind'], string>;

const kinds = new Map<string, Marker['kind']>(
  Object.entries(letters).map(([kind, letter]) => [letter, kind as Marker['kind']]),
);

const MARKER = /\[hb:([a-z])(\d+)\]/g;
const ID_PREFIX = 'call_hb';
const TOOL_CALL_ID = new RegExp(`^${ID_PREFIX}\\d+$`);

export const mark = (kind: Marker['kind'], id: number): string => `[hb:${letters[kind]}${id}]`;

/** Nothing in a scenario's own text can pass for a marker. */
export const defused = (text: string): string => text.replaceAll('[hb:', '[hb :');

/** Marks a scenario's own text at both ends, since a cut keeps only one. */
export function markText(kind: Marker['kind'], id: number, text: string, size?: number): string {
  return padded(`${mark(kind, id)} ${defused(text)}`, size, ` ${mark(kind, id)}`);
}

/** What a model says where the script gives it no words. */
export const STOCK_ANSWER = 'Here is my answer.';
export const STOCK_TASK = 'Do this task.';
export const TOOL_RAN = 'The tool ran.';

const TASK_PADDING = String.raw`(?<=${STOCK_TASK})(?:(?:\\+n|\s)+(?:\d+ )?x+)+`;

const SCRIPTED_TEXT = new RegExp(
  String.raw`\[hb:[a-z]\d+\] (?:${STOCK_ANSWER}|${TOOL_RAN})|(\[hb:[ar]\d+\])(?:[^]*?\1|[^"]*)|\[hb:[a-z]\d+\]|${TASK_PADDING}`,
  'g',
);

/** The target's own part of a text. A scenario's text that lost its closing marker runs to the next quote. */
export const withoutScriptedText = (text: string): string => text.replace(SCRIPTED_TEXT, '');

/** From a turn's marker to its closing one, or else to the next turn's. */
const TURN_TEXT = /(\[hb:[ar](\d+)\])(?:(.*?\1)|.*?(?=\[hb:[ar]|$))/gs;

/** A text without what some turns said. `wordsOf` gives a turn's words if they are to go, since they may have been cut. */
export const withoutTurns = (text: string, wordsOf: (turn: number) => string | undefined): string =>
  text.replace(TURN_TEXT, (found: string, marker: string, turn: string, closed?: string) => {
    const words = wordsOf(Number(turn));
    if (words === undefined) return found;
    let end = marker.length;
    while (end < found.length && found[end] === words[end]) end++;
    return closed ? '' : found.slice(end);
  });

export function markersIn(text: string): Marker[] {
  const found: Marker[] = [];
  MARKER.lastIndex = 0;
  for (let match = MARKER.exec(text); match; match = MARKER.exec(text)) {
    const kind = kinds.get(match[1] as string);
    if (kind) found.push({ kind, id: Number(match[2]) });
  }
  return found;
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    // A tool may return a BigInt or a cycle.
    return inspect(value);
  }
}

export const toolCallIdOf = (callId: number): string => ID_PREFIX + callId;

/** The id of the call that a tool call stands for. */
export function markedCall(toolCallId: string | undefined, input: unknown): number | undefined {
  return toolCallId && TOOL_CALL_ID.test(toolCallId)
    ? Number(toolCallId.slice(ID_PREFIX.length))
    : markersIn(asText(input))[0]?.id;
}
