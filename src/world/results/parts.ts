import { asText, withoutScriptedText } from '../markers.ts';

/** What may stand between the parts of a text, the clearest first. */
const BOUNDARIES = [/^[-=*]{3,}$/gm, /\n\n/g, /\n/g];

const NUMBERED_LINE = /^[^\w\n]*(?:\w+ )?#?(\d+)\W/gm;
const ELEMENT = /<([\w-]+)[^>]*>[\s\S]*?<\/\1>/g;
const EMPTY_ENTRY = /^\[?(null|"")?\]?$/;

const CHILD_TEXT = /(\[hb:a\d+\])[\s\S]*?\1/g;

const answersIn = (text: string): Set<string> => new Set(text.match(/\[hb:a\d+\]/g));

/** Each list or table in a JSON value, the outer ones first, with its entries. */
function listsIn(json: unknown): string[][] {
  const parts = [json];
  const lists: string[][] = [];
  for (const part of parts) {
    if (!(part instanceof Object)) continue;
    const entries = Object.entries(part);
    parts.push(...Object.values(part));
    if (Array.isArray(part)) lists.push(part.map((entry) => asText(part === json ? [entry] : entry)));
    else if (entries.every(([key]) => /\d/.test(key)))
      lists.push(entries.map(([key, entry]) => asText({ [key]: entry })));
  }
  return lists;
}

/** The ways to cut a text into parts, outside the children's own words. */
function cutsOf(text: string, tags: string[]): string[][] {
  const masked = text.replace(CHILD_TEXT, (own) => '.'.repeat(own.length));
  const cutAt = (places: number[]): string[] =>
    places.map((from, index) => text.slice(from, places[index + 1]));
  const lines = tags
    .filter((tag) => masked.includes(tag))
    .map((tag) => masked.lastIndexOf('\n', masked.indexOf(tag)) + 1);
  const byBoundary = BOUNDARIES.map((boundary) =>
    cutAt([0, ...Array.from(masked.matchAll(boundary), ({ index }) => index)]).filter((part) =>
      /\w/.test(part),
    ),
  );
  const cuts = [
    cutAt(lines.sort((a, b) => a - b)),
    ...elementsIn(text),
    ...[1, 0].map((first) => cutAt(numberedFrom(first, masked, tags.length))),
    // One error may have as many lines as there were tasks.
    ...(answersIn(text).size > 0 ? byBoundary : []),
  ];
  return cuts.filter((parts) => parts.every((part) => answersIn(part).size <= 1));
}

/** Where the lines begin that count up from `first`. They are found from the end, since a summary may come before them. */
function numberedFrom(first: number, text: string, count: number): number[] {
  const places: number[] = [];
  for (const { 1: number, index } of [...text.matchAll(NUMBERED_LINE)].reverse())
    if (places.length < count && Number(number) === first + count - 1 - places.length) places.unshift(index);
  return places;
}

/** The outermost elements of a text with tags, and then those inside a lone one. */
function elementsIn(text: string): string[][] {
  const elements = text.match(ELEMENT) ?? [];
  return [elements, ...(elements.length === 1 ? elementsIn((elements[0] as string).slice(1)) : [])];
}

function candidatesIn(text: string, tags: string[]): string[][] {
  try {
    return listsIn(JSON.parse(text));
  } catch {
    return cutsOf(text, tags);
  }
}

/**
 * The part of a result that a model would take for each task's: the one that repeats the task, or else the one in
 * its place. A result with no child's words in it, such as a refusal, may be about them all.
 */
export function sharesOf(text: string, tags: string[]): string[] | undefined {
  const candidates = candidatesIn(text, tags);
  const namesOnly = (part: string, own: string): boolean =>
    tags.every((tag) => part.includes(tag) === (tag === own));
  const named = tags.flatMap((tag) => candidates.flat().find((part) => namesOnly(part, tag)) ?? []);
  const answers = answersIn(text).size;
  const shares = [named, ...candidates].find(
    (parts) => parts.length === tags.length && answersIn(parts.join()).size === answers,
  );
  // Why a place is empty may be told beside the list.
  const filled = shares?.map((share) => (EMPTY_ENTRY.test(share) ? withoutScriptedText(text) : share));
  return filled ?? (answers > 0 ? undefined : tags.map(() => text));
}
