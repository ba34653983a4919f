import { asText, STOCK_ANSWER, withoutScriptedText } from '../markers.ts';
import { plain, saysTruncated } from './meaning.ts';

/** What may stand between the parts of a text, the clearest first. */
const BOUNDARIES = [/^[-=*]{3,}$/gm, /\n\n/g, /\n/g];

const NUMBERED_LINE = /^[^\w\n]*(?:\w+ )?#?(\d+)\W/gm;
const ELEMENT = /<([\w-]+)[^>]*>[\s\S]*?<\/\1>/g;
const LABEL = /(?:^\W*|#|(?:index|idx|position|task(?:[\W_]?(?:id|no|number))?)[\W_]+)(\d+)/i;
const NOTE_CHARS = 30;
const EMPTY_ENTRY = /^\[?(null|"")?\]?$/;

/** The stock answer has no closing marker, so a second one is a copy. */
const CHILD_TEXT = new RegExp(String.raw`(\[hb:a\d+\])(?! ${STOCK_ANSWER})[^]*?\1`, 'g');

export const answersIn = (text: string): Set<string> => new Set(text.match(/\[hb:a\d+\]/g));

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
function cutsOf(text: string, tags: string[], elements: string[][]): string[][] {
  const masked = text.replace(CHILD_TEXT, (own) => '.'.repeat(own.length));
  const cutAt = (places: number[]): string[] =>
    places.map((from, index) => text.slice(from, places[index + 1]));
  const lines = tags
    .filter((tag) => masked.includes(tag))
    .map((tag) => masked.lastIndexOf('\n', masked.indexOf(tag)) + 1);
  // The note that an answer was cut belongs to that answer.
  const beginsPart = (index: number): boolean => !saysTruncated(masked.slice(index, index + NOTE_CHARS));
  const byBoundary = BOUNDARIES.map((boundary) =>
    cutAt([0, ...Array.from(masked.matchAll(boundary), ({ index }) => index).filter(beginsPart)]).filter(
      (part) => /\w/.test(part),
    ),
  );
  const cuts = [
    cutAt(lines.sort((a, b) => a - b)),
    ...elements,
    ...[1, 0].map((first) => cutAt(numberedFrom(first, masked, tags.length))),
    // A part with no answer may as well be a heading, or one line of an error.
    ...byBoundary.filter((parts) => parts.every((part) => answersIn(part).size > 0)),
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

/** Parts that each give their task's number may come in any order. */
function inOrderOfLabels(parts: string[]): string[] {
  const labels = parts.map((part) => Number(LABEL.exec(withoutScriptedText(part))?.[1]));
  const first = labels.includes(0) ? 0 : 1;
  const byLabel = new Map(labels.map((label, at) => [label - first, parts[at]]));
  const ordered = parts.flatMap((_, place) => byLabel.get(place) ?? []);
  return ordered.length === parts.length ? ordered : parts;
}

/** The ways to part a text. Those that are `enclosed` cannot have taken in a heading or a footer. */
function candidatesIn(text: string, tags: string[]): { all: string[][]; enclosed: string[][] } {
  try {
    const lists = listsIn(JSON.parse(text));
    return { all: lists, enclosed: lists };
  } catch {
    const enclosed = elementsIn(text);
    return { all: cutsOf(text, tags, enclosed), enclosed };
  }
}

/** The answer in each task's place, if each task has one and they all follow the same words. */
export function answersInPlace(text: string, tasks: number): string[] | undefined {
  const answers = [...answersIn(text)];
  if (answers.length !== tasks) return undefined;
  const [head = '', ...gaps] = answers.map((answer, at) =>
    plain(
      withoutScriptedText(text.slice(at && text.indexOf(answers[at - 1] as string), text.indexOf(answer))),
    ),
  );
  return gaps.every((gap) => gap === gaps[0] && ` ${head}`.endsWith(gap && ` ${gap}`)) ? answers : undefined;
}

/**
 * The part of a result that a model would take for each task's: the one that repeats the task, or has its number,
 * or else the one in its place.
 */
export function partsOf(text: string, tags: string[]): { texts: string[]; enclosed: boolean } | undefined {
  const { all, enclosed } = candidatesIn(text, tags);
  const namesOnly = (part: string, own: string): boolean =>
    tags.every((tag) => part.includes(tag) === (tag === own));
  const named = tags.flatMap((tag) => all.flat().find((part) => namesOnly(part, tag)) ?? []);
  const answers = answersIn(text).size;
  const found = [named, ...all].find(
    (parts) => parts.length === tags.length && answersIn(parts.join()).size === answers,
  );
  if (!found) return undefined;
  const parts = found === named ? named : inOrderOfLabels(found);
  const closed = new Set(enclosed.flat());
  return {
    // Why a place is empty may be told beside the list.
    texts: parts.map((part) => (EMPTY_ENTRY.test(part) ? withoutScriptedText(text) : part)),
    enclosed: parts.every((part) => closed.has(part.trim())),
  };
}
