import { EVENT_ID, type Event, getScalarValue } from 'js-yaml';

export type Path = readonly PropertyKey[];

/** The line, counted from 1, of a position in a text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  }
  return line;
}

/** Where a node begins, or -1 for one that is not written out. */
export function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event && 'start' in event ? event.start : -1;
}

const opens = (event: Event | undefined): boolean =>
  event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE;

/** The indexes of the nodes directly inside the one at `parent`. A mapping has keys and values by turns. */
function childrenOf(events: Event[], parent: number): number[] {
  const children: number[] = [];
  for (let index = parent + 1, depth = opens(events[parent]) ? 1 : 0; depth > 0; index++) {
    if (events[index]?.type === EVENT_ID.POP) depth--;
    else if (depth === 1) children.push(index);
    if (opens(events[index])) depth++;
  }
  return children;
}

/** The line of the key or item at `path`, or of the last step towards it that the first document has. */
export function lineOfPath(text: string, events: Event[], path: Path): number {
  let node = 1;
  let offset = startOf(events[node]);
  for (const step of path) {
    const children = childrenOf(events, node);
    const isKey = (index: number, place: number) => {
      const event = events[index];
      return place % 2 === 0 && event?.type === EVENT_ID.SCALAR && getScalarValue(text, event) === step;
    };
    const inMapping = events[node]?.type === EVENT_ID.MAPPING;
    const found = inMapping ? children.find(isKey) : children[Number(step)];
    if (found === undefined) break;
    offset = Math.max(offset, startOf(events[found]));
    node = inMapping ? found + 1 : found;
  }
  return lineAt(text, offset);
}
