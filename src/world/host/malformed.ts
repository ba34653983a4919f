import type { Entry, StoredRecord } from '../../core/ports/store.ts';

/** A field that a record cannot do without, and a value that it cannot have. */
type Defect = [path: string, value: unknown];

const NO_TEXT = 7;
const texts = (...paths: string[]): Defect[] => paths.map((path) => [path, NO_TEXT]);
const counts = (...paths: string[]): Defect[] => paths.map((path) => [path, -1]);
const usage = (path: string): Defect => [path, { inputTokens: 0.5, outputTokens: 0 }];

const OF_ANY_RECORD: Defect[] = [
  ['format', 0],
  ...texts('parent', 'agent'),
  ['confirmed', null],
  ['entry', null],
  ['entry.type', 'constructor'],
];

const OF_AN_ENTRY: Partial<Record<Entry['type'], Defect[]>> = {
  prompt: texts('text'),
  leg: texts('callId', 'task'),
  turn: [
    ...texts('reply.text', 'reply.reasoning'),
    ['reply', null],
    ['reply.toolCalls', [{}]],
    ['notes', [{}]],
    ['shown', 'none'],
    usage('usage'),
  ],
  result: [...counts('turn', 'index'), ...texts('message.text')],
  revision: [...counts('drop'), ['messages', [{ role: 'assistant', text: '' }]]],
  approval: counts('turn', 'index'),
  value: texts('name', 'value'),
  shown: texts('callId'),
  message: texts('callId', 'text'),
  outcome: [
    ...texts('callId', 'outcome.earlier'),
    ...counts('modelCalls'),
    usage('outcome.usage'),
    ['outcome', { status: 'completed' }],
    ['outcome', { status: 'not_started' }],
    ['outcome', { status: 'cancelled', partial: {} }],
    ['outcome', { status: 'failed', partial: { kind: 'none', text: '' } }],
  ],
  paused: [['budget', 0], ['timeLeftMs', '1'], ...texts('callId')],
  shortened: [...counts('saved', 'room'), ...texts('summary')],
  undelivered: [['callIds', [NO_TEXT]]],
  stopped: [['callIds', [NO_TEXT]]],
  continued: texts('callId'),
};

function withField(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...Object(whole), [key]: withField(Object(whole)[key], rest, value) };
}

/** The record with one wrong field, as a store with no checksum may give it. Each `nth` in turn takes another. */
export function malformed(record: StoredRecord, nth: number): unknown {
  const own = (OF_AN_ENTRY[record.entry.type] ?? []).map(([path, value]): Defect => [`entry.${path}`, value]);
  const defects: Defect[] = [...own, ...OF_ANY_RECORD, ['parent', record.thread]];
  const [path, value] = defects[nth % defects.length] as Defect;
  return withField(record, path.split('.'), value);
}
