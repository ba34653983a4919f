import { withoutScriptedText } from '../markers.ts';
import { plain } from './meaning.ts';

const WORD = /[\w-]+(?::[\w-]+)*/g;
const LONE_WORD = /^[\s["]*([\w:-]+)[\s"\]]*$/;
const FIELD = /"([^"\\]+)"\s*:\s*("[^"]*"|\[[^[\]{}]*\]|[\w-]+)/g;
const ID_NAME = /\b(id|ids|handle|ticket)$/;
const LABELLED = /(?<!batch |group )\bid\b["'`:=\s#]+([\w-]*[\d_-][\w-]*)/gi;
/** Such an id is a child's only if the receipt has no other. */
const OF_ALL = /\b(batch|group|request|trace)\b/;

/** A random id may have no digit, and is then known only by the word before it. */
const NAMED =
  /(?<=#)[\w-]+|(?<=\b(?:id|job|task|agent)(?:s|\(s\))?[ :="'`]+)[\w-]+(?:, [\w-]+)*(?<!ed|ing)(?=[.;)"'`]|$)/gim;

const COUNT =
  /(?<![\w:-])\d+ (?:of \d+ )?(?:[a-z]+[ -])?(?:job|task|(?:sub)?agent|child|children|[a-z]{3,}er)s?(?![\w-])/gi;
const PLACE = /^[^\w\n]*(?:\w+ )?#?\d+[:.)\]]/gm;
const KEY = /"[^"\\]+"\s*:\s*(?:\d+\b)?/g;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
const withDigits = (text: string): string[] => wordsOf(text).filter((word) => /\d/.test(word));

const idFieldsOf = (text: string): { name: string; value: string; whole: string }[] =>
  Array.from(text.matchAll(FIELD), ([whole, name = '', value = '']) => ({
    name: plain(name),
    value,
    whole,
  })).filter(({ name }) => ID_NAME.test(name) && !name.includes('call'));

/** The ids in a receipt: the fields that are named as ids, or else the words that look most like them. */
export function idsIn(receipt: string): string[] {
  const own = withoutScriptedText(receipt);
  const fields = idFieldsOf(own);
  const ofAll = fields.filter(({ name }) => OF_ALL.test(name));
  const rest = ofAll.reduce((text, { whole }) => text.replace(whole, ''), own);
  const valuesOf = (some: typeof fields): string[] =>
    some.flatMap(({ value }) => value.split(',').flatMap((entry) => LONE_WORD.exec(entry)?.[1] ?? []));
  const named = rest.match(NAMED)?.[0].split(', ') ?? [];
  const numbered = withDigits(rest.replace(COUNT, '').replace(PLACE, '').replace(KEY, ''));
  const guesses = [
    valuesOf(fields.filter((field) => !ofAll.includes(field))),
    LONE_WORD.exec(own)?.slice(1) ?? [],
    Array.from(rest.matchAll(LABELLED), ([, id = '']) => id),
    numbered.every((word) => named.includes(word)) ? named : numbered,
    valuesOf(ofAll),
    withDigits(own),
  ];
  return [...new Set(guesses.find((ids) => ids.length > 0))];
}

export const idIn = (receipt: string): string | undefined => idsIn(receipt)[0];

/** The id beside an outcome, where no mere word can be taken for one. */
export const idFieldIn = (outcome: string): string | undefined =>
  idFieldsOf(withoutScriptedText(outcome)).length > 0 ? idIn(outcome) : undefined;

/** A receipt that has an id for each of its tasks, as it would be with only the id in this place. */
export function receiptFor(place: number, tasks: number, receipt: string): string | undefined {
  const ids = idsIn(receipt);
  if (ids.length !== tasks) return undefined;
  return receipt.replace(WORD, (word) => (ids.includes(word) && word !== ids[place] ? '' : word));
}
