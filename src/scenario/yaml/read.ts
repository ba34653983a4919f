import {
  CORE_SCHEMA,
  constructFromEvents,
  defineScalarTag,
  EVENT_ID,
  type Event,
  floatCoreTag,
  intCoreTag,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  type ScalarTagDefinition,
  YAMLException,
} from 'js-yaml';
import { InputError, shown } from '../input-error.ts';
import { lineAt, lineOfPath, type Path, startOf } from './lines.ts';
import { orderedMapTag } from './mapping.ts';

const MOST_VALUES = 1_500_000;
const DEEPEST_NESTING = 32;
/** Long text counts for more, or a few aliases of it could stand for gigabytes. */
const CHARACTERS_PER_VALUE = 100;

/** Leaves `007` and `0x10` as text, so that a name is never rewritten and a count is never taken for octal. */
const decimal = (tag: ScalarTagDefinition<number>) =>
  defineScalarTag(tag.tagName, {
    ...tag,
    resolve: (source, ...rest) =>
      /^[-+]?0[\dxo]/.test(source) ? NOT_RESOLVED : tag.resolve(source, ...rest),
  });

const schema = CORE_SCHEMA.withTags(mergeTag, orderedMapTag, decimal(intCoreTag), decimal(floatCoreTag));

const TOO_MANY = 'holds more than 1,500,000 keys, values and separators. Use "repeat" for like turns.';

/** The border of a document, then what may open a key with its value, then what opens one item. */
const MARKS = /(^---|^\.\.\.)|([:?]|[,{](?![^,:[{]*[:[{]))|[,{]|(?:\[|-\s)(?!\s?\{)/gm;

/** Counts by punctuation, since the parser would run out of memory before it could be asked. */
function checkValueCount(text: string, file: string): void {
  if (text.length * 2 < MOST_VALUES) return;
  let values = 0;
  for (const mark of text.matchAll(MARKS)) {
    values += mark[1] ? 4 : mark[2] ? 2 : 1;
    if (values > MOST_VALUES) throw new InputError(file, lineAt(text, mark.index), TOO_MANY);
  }
}

/** An alias counts for all that it stands for, and cannot stand for something that holds it. */
function checkAliases(text: string, file: string, events: Event[]): void {
  const sizes = new Map<string, { values: number }>();
  const open: { before: number; size: { values: number } }[] = [];
  let values = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed) closed.size.values = values - closed.before;
      continue;
    }
    const anchor = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      values += sizes.get(anchor)?.values ?? 1;
      if (values <= MOST_VALUES) continue;
      const cause = Number.isFinite(values)
        ? `with its aliases written out, the file ${TOO_MANY}`
        : `the alias ${shown(anchor)} stands for something that holds it.`;
      throw new InputError(file, lineAt(text, startOf(event)), cause);
    }
    const size = { values: Number.POSITIVE_INFINITY };
    if (event.type !== EVENT_ID.SCALAR) open.push({ before: values, size });
    else size.values = 1 + Math.floor((event.valueEnd - event.valueStart) / CHARACTERS_PER_VALUE);
    if (anchor) sizes.set(anchor, size);
    values += event.type === EVENT_ID.SCALAR ? size.values : 1;
  }
}

function explain({ reason, mark }: YAMLException, text: string): string {
  if (reason === 'duplicated mapping key' && mark) {
    const [key = ''] = /^[^"':\n]*/.exec(text.slice(mark.position).replace(/^["']/, '')) ?? [];
    return `the key ${shown(key.trim())} is repeated.`;
  }
  const space = text.lastIndexOf('\u00a0', mark?.position);
  if (mark && space !== -1 && lineAt(text, space) >= mark.line) {
    return `line ${lineAt(text, space)} holds a no-break space, where YAML needs an ordinary one.`;
  }
  if (reason.includes('maxDepth')) return `is nested more than ${DEEPEST_NESTING} levels deep.`;
  return `not valid YAML or JSON: ${reason.slice(0, 200)}.`;
}

const parse = (text: string): Event[] => parseEvents(text, { maxDepth: DEEPEST_NESTING });

/** The one document of a YAML or JSON text, as plain data. */
export function readYaml(text: string, file: string): unknown {
  checkValueCount(text, file);
  try {
    const events = parse(text);
    if (text.includes('*')) checkAliases(text, file, events);
    const documents = constructFromEvents(events, { source: text, schema, maxTotalMergeKeys: MOST_VALUES });
    const second = documents.findIndex((document, index) => index > 0 && document !== null);
    if (second === -1) return documents[0];
    const roots = events.filter((_, index) => events[index - 1]?.type === EVENT_ID.DOCUMENT);
    const cause = 'a second document starts here. A file holds one scenario.';
    throw new InputError(file, lineAt(text, startOf(roots[second])), cause);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new InputError(file, (error.mark?.line ?? 0) + 1, explain(error, text));
  }
}

/** Parses again: positions take most of the memory, and only a fault needs them. */
export const lineOf = (text: string, path: Path): number => lineOfPath(text, parse(text), path);
