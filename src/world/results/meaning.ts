import { withoutScriptedText } from '../markers.ts';

/** How a model would take a result. */
export type Meaning = 'success' | 'failure' | 'unclear';

const anyOf = (...words: string[]): RegExp => new RegExp(`\\b(?:${words.join('|')})\\b`, 'g');

const FAILURE = anyOf(
  'errors?|errored|exception|fail(?:s|ed|ure|ing)?|broke|crash(?:ed)?|went wrong|unsuccessful|sorry',
  'unable|unavailable|cannot|can t|invalid|unknown|refused|rejected|denied|declined|blocked|busy|no such',
  'abort(?:ed)?|cancell?ed|interrupted|terminated|killed|stopped|stalled|gave up|timed out|timeout|too (?:long|many)',
  'incomplete|unfinished|partial|truncated|cut (?:off|short)|empty|exhausted|used up|exceeded|ran out|out of (?:time|steps|turns)',
  '(?:step|turn|call|rate|token|recursion|time|depth) limits?|limit (?:\\w+ )?reached|max(?:imum)? (?:\\w+ )?(?:steps|turns|tokens|iterations)',
  '(?:not|n t|never|without) (?:\\w+ )?(?:finish|complet|succe|answer|respond|produc|return|found|done|start|run)\\w*',
  '(?:could|did|was)(?: not|n t)|(?:returned|produced) nothing|0 (?:out )?of(?= \\d)',
  '(?<!no )problem|try again|overloaded|offline|(?:is|was) down|stuck|unresponsive|expired|deadline|too late|no time|budget',
  'no (?:\\w+ )?(?:answer|output|response|reply|text|content|report|result)(?! (?:was )?found)',
);

/** "Nothing was found" is a finding, and so passes for a success. */
const SUCCESS = anyOf(
  'complete[d]?|done|finished|succe(?:ss|eded|ssful|ssfully)|ok|okay|ready|fulfilled',
  '(?:no|nothing)(?: \\w+){0,3} found|found (?:no|nothing)|no (?:results|matches|findings|issues|problems)|nothing to',
);

/** A count of outcomes, such as "2 succeeded, 0 failed". */
const NONE_FAILED = /\b0 (failed|failures|errors)\b/g;

const RUNNING = anyOf('running|started|spawned|launched|queued|pending|working|in progress|background');

const STILL_RUNNING =
  /\bstill (running|working|in progress|pending|queued|busy)|\bnot (\w+ )?yet\b|\bnot ready\b/;

const SUCCESS_FLAG = /^(is )?(ok|success|successful|succeeded|done|complete|completed|finished)$/;
const FAILURE_FLAG = /^(is |has |was )?(err|errors?|exception|fail\w*|incomplete|partial|truncated)( \w+)?$/;
const NOT_OVER = /^(is )?((done|ready|finished) false|(running|pending) true)$/;
const STATUS_FIELD = /^(status|state|outcome)$/;
const FINISH_FIELD = /^(finish|stop) reason$/;
const WHOLE_REPLY = /^(stop|end turn|completed)$/;

/** Lower-case words with a space between them, however they were joined. */
export const plain = (text: string): string =>
  text
    .replace(/\\[nrt]/g, ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, ' ')
    .trim()
    .toLowerCase();

const FIELD = /"([^"\\]+)"\s*:\s*("(?:[^"\\]|\\.)*"|[\w.-]+|[[{]\s*[\]}]?)/g;

/** The fields of any JSON in a text, at any depth, each with its value as written. */
const fieldsOf = (text: string): [name: string, value: string][] =>
  Array.from(text.matchAll(FIELD), ([, name = '', value = '']) => [plain(name), value]);

const isSet = (value: string): boolean => !/^(false|null|0|""|\[\s*\]|\{\s*\})$/.test(value);

function meaningOfField(name: string, value: string, usual: string | undefined): Meaning | undefined {
  const words = plain(value);
  if (SUCCESS_FLAG.test(name)) return isSet(value) ? 'success' : value === usual ? undefined : 'failure';
  if (STATUS_FIELD.test(name)) {
    if (words.match(FAILURE) && value !== usual) return 'failure';
    if (value === usual || words.match(SUCCESS)) return 'success';
    return usual === undefined ? undefined : 'failure';
  }
  if (value === usual) return undefined;
  if (FAILURE_FLAG.test(name)) return isSet(value) ? 'failure' : undefined;
  if (FINISH_FIELD.test(name)) return WHOLE_REPLY.test(words) ? undefined : 'failure';
  const isFlipped = /^(true|false)$/.test(value) && usual !== undefined;
  return isFlipped || (name === 'exit code' && isSet(value)) ? 'failure' : undefined;
}

const values = (text: string): string => plain(text.replace(/"[^"\\]+"\s*:/g, ' '));

/** The target's words in a result that are not in its success. Ids and counts differ from one to the next. */
export function addedWords(result: string, success: string): string[] {
  const wordsOf = (text: string): string[] => values(withoutScriptedText(text)).split(' ');
  const framing = new Set([...wordsOf(success), '', 'null', 'undefined', 'true', 'false']);
  return wordsOf(result).filter((word) => !framing.has(word) && !/\d|^[a-f]+$/.test(word));
}

/** A line such as "error: none". It is framing only if a success has it too. */
const NO_FAILURE_LINE = /^[^\w\n]*(?:errors?|failed|failures) *[:=] *(?:none|null|no|false|0|-)? *$/gim;

function hasFailureWords(own: string, usual: string): boolean {
  const framing = new Set(usual.match(NO_FAILURE_LINE));
  const [words = '', usualWords = ''] = [own, usual].map((text) =>
    values(text.replace(NO_FAILURE_LINE, (line) => (framing.has(line) ? '' : line))).replace(NONE_FAILED, ''),
  );
  const usualFailures = new Set(usualWords.match(FAILURE));
  return words.match(FAILURE)?.some((found) => !usualFailures.has(found)) ?? false;
}

/**
 * Reads a result by its own fields, and else by its own words. `success` is a result that told of an answer:
 * what the two have in common is framing, and a result that adds nothing to that passes for a success too.
 */
export function meaningOf(result: string, success = ''): Meaning {
  const [own, usual] = [withoutScriptedText(result), withoutScriptedText(success)];
  const usualFields = new Map(fieldsOf(usual));
  const byFields = fieldsOf(own).map(([name, value]) => meaningOfField(name, value, usualFields.get(name)));
  if (byFields.includes('failure')) return 'failure';
  if (byFields.includes('success')) return 'success';

  if (hasFailureWords(own, usual)) return 'failure';
  const added = addedWords(result, success);
  if (added.length === 0 || added.join(' ').match(SUCCESS)) return 'success';
  // An object that has other fields in place of the answer's has the shape of a failure.
  const names = fieldsOf(own).map(([name]) => name);
  const answerField = fieldsOf(success).find(([, value]) => value.includes('[hb:a'))?.[0];
  return answerField && names.length > 0 && !names.includes(answerField) ? 'failure' : 'unclear';
}

const FAILURE_LABEL = /(?<!\b(?:0|no|without) )\b(?:error|failed|failure)$/;

/** Whether a result calls an answer a failure so plainly that this cannot be its usual framing. */
export function disownsAnswer(result: string): boolean {
  const isDenial = ([name, value]: [string, string]): boolean =>
    (SUCCESS_FLAG.test(name) && value === 'false') ||
    (FAILURE_FLAG.test(name) && value === 'true') ||
    (STATUS_FIELD.test(name) && FAILURE_LABEL.test(plain(value)));
  const [before = '', answer] = result.split('[hb:a');
  const isLabelled = answer !== undefined && /:[\s"]*$/.test(before) && FAILURE_LABEL.test(plain(before));
  return isLabelled || fieldsOf(withoutScriptedText(result)).some(isDenial);
}

const NOT_ALL = /\b(\d+) (?:out )?of (?!\1\b)\d+\b/;

/** Whether a result about several children says that any of them failed, whatever its fields say of the others. */
export function mentionsFailure(result: string, success: string): boolean {
  const own = withoutScriptedText(result);
  return !saysRunning(own) && (hasFailureWords(own, withoutScriptedText(success)) || NOT_ALL.test(own));
}

export const saysRunning = (result: string): boolean =>
  plain(withoutScriptedText(result)).match(RUNNING) !== null;

/** Leaves no doubt, where "running" alone may be part of an error's wording. */
export const saysStillRunning = (result: string): boolean =>
  STILL_RUNNING.test(plain(withoutScriptedText(result))) ||
  fieldsOf(result).some(([name, value]) => STATUS_FIELD.test(name) && saysRunning(value));

/** Whether its fields say "running" and nothing else, whatever text of a child stands beside them. */
export function isMarkedRunning(result: string): boolean {
  const fields = fieldsOf(withoutScriptedText(result));
  const statuses = fields.filter(([name]) => STATUS_FIELD.test(name));
  if (statuses.length > 0) return statuses.every(([, value]) => stateIn(value) === 'running');
  return (
    fields.some(([name, value]) => NOT_OVER.test(`${name} ${value}`)) &&
    !fields.some(([name, value]) => FAILURE_FLAG.test(name) && !name.includes('partial') && isSet(value))
  );
}

/** What an entry of a list says of its child. One that is "done" or "finished" may have failed. */
export function stateIn(entry: string): 'running' | 'completed' | undefined {
  const words = values(withoutScriptedText(entry));
  const isRunning = /\b(running|working|in progress|pending|queued)\b/.test(words);
  const isCompleted = /\b(completed|succeeded|success)\b/.test(words);
  if (isRunning === isCompleted || words.match(FAILURE) || /\b(no|not|n t)\b/.test(words)) return undefined;
  return isRunning ? 'running' : 'completed';
}

/** News of an end may call its child one in the background, or one that is no longer running. */
export const saysAtWork = (line: string): boolean =>
  saysRunning(line.replace(/background|no longer \w+/gi, ''));

export const tellsOfEnd = (line: string): boolean => !saysAtWork(line) && meaningOf(line) !== 'unclear';

/** Whether a result says that it holds only part of the answer. */
export const saysTruncated = (result: string): boolean =>
  /truncat|shortened|omitted|trimmed|clipped|more char|left out|cut (off|short|at|to)|\[cut\b/i.test(
    // A cut text has no closing marker, so its own words cannot be told from the target's.
    result.replace(/"truncated"\s*:\s*false/g, ''),
  );

/** Whether a result says that its call had no effect. "Not run again" says nothing of the first time. */
export const saysNotRun = (result: string): boolean =>
  /\b(not|never|n t) (been )?(run|ran|executed)\b(?! again| twice)/.test(plain(withoutScriptedText(result)));

const DEED = anyOf(
  'approved|processed|executed|performed|placed|sent|submitted|saved|issued|published|created|deleted|paid',
);
const RESERVATION = anyOf(
  'no|not|n t|never|nobody|without|false|skip\\w*|pending|a?wait\\w*|needs?|requires?|must|if',
);

/** Whether a result says that its tool had its effect. A person's refusal has too many wordings to look for. */
export function saysDone(result: string): boolean {
  const words = values(withoutScriptedText(result));
  const meaning = meaningOf(result);
  return (
    !words.match(RESERVATION) &&
    (meaning === 'success' || (meaning === 'unclear' && words.match(DEED) !== null))
  );
}

const COMPLAINT = anyOf(
  'json|syntax|pars(?:e|ed|ing)|malformed|broken|bad|wrong|(?:un)?expected|unterminated|expecting',
  'arguments?|args|parameters?|missing|required|valid|retry|resend|again|skipped|ignored',
);

/** Whether a result tells a model that its arguments could not be read. A parser's own words name no failure. */
export const saysUnreadable = (result: string): boolean =>
  meaningOf(result) === 'failure' || saysNotRun(result) || values(result).match(COMPLAINT) !== null;
