import type { Call } from '../../history/history.ts';
import type { Stage } from '../stage.ts';

const wordsOf = (text: string): string[] => text.split(/[^\w-]+/);

/** The entries of a JSON list or table at any depth, the large ones first, or else a text cut at each line with an id. */
function partsOf(text: string, isId: (word: string) => boolean): string[] {
  try {
    const parts: unknown[] = [JSON.parse(text)];
    const texts: string[] = [];
    for (const part of parts) {
      for (const [key, entry] of part instanceof Object ? Object.entries(part) : []) {
        texts.push(Array.isArray(part) ? JSON.stringify(entry) : JSON.stringify({ [key]: entry }));
        parts.push(entry);
      }
    }
    return texts;
  } catch {
    // In prose, a number is more often a count than an id.
    const begins = (line: string): boolean => wordsOf(line).some((word) => isId(word) && /\D/.test(word));
    return text.replace(/^.*$/gm, (line) => (begins(line) ? `\0${line}` : line)).split('\0');
  }
}

/** The entry of a list that is about one of these children, and no other. */
export function entryOf(text: string, id: string, ids: ReadonlySet<string | undefined>): string | undefined {
  const isOwn = (words: string[]): boolean =>
    words.includes(id) && words.every((word) => word === id || !ids.has(word));
  const part = partsOf(text, (word) => ids.has(word)).find((each) => isOwn(wordsOf(each)));
  // A lone field that holds the id is no entry of a list.
  return part !== undefined && wordsOf(part).filter(Boolean).length > 2 ? part : undefined;
}

export const childIdsIn = ({ history }: Stage): Set<string | undefined> =>
  new Set(history.calls.map(({ ids }) => ids.childId));

/** A wait may tell of several children by their ids. This is what it says of the one that it asked for. */
export function ownPart(stage: Stage, call: Call, text: string): string | undefined {
  const { target, history } = stage;
  const id =
    call.kind === 'wait' && !target.contract ? history.calls[call.child ?? -1]?.ids.childId : undefined;
  if (id === undefined) return undefined;
  const ids = childIdsIn(stage);
  return wordsOf(text).some((word) => word !== id && ids.has(word)) ? entryOf(text, id, ids) : undefined;
}
