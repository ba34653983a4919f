import type { ToolSpec } from '../core/ports/model.ts';
import type { Intent, Phrase } from '../world/target.ts';
import { exampleOf } from '../world/wire/example.ts';
import { type Parameter, parametersOf, wordsOf } from './tool-spec.ts';

export type BackgroundIntent = Intent & { kind: 'wait' | 'cancel' | 'list' };

/** The best first: a tool that blocks, then one that gives the result, and last one that may give only a status. */
const VERBS = {
  wait: [
    /^(wait|await|join)$/,
    /^(results?|outputs?|outcomes?|answers?|collect|gather)$/,
    /^(poll|check)$/,
    /^(status|progress)$/,
    /^(get|read|fetch|retrieve)$/,
  ],
  cancel: [/^(cancel|abort)$/, /^(stop|kill|terminate|interrupt|halt)$/, /^close$/],
  list: [/^list$/],
};

/** Alone, these say nothing of a child: `read` is for files, and `close` for anything. */
const VAGUE = /^(get|read|fetch|retrieve|close|answers?|list)$/;
const NOUN = /^((sub)?(agent|task|thread)s?|jobs?|child|children|workers?|helpers?|delegat(e|ion)s?|runs?)$/;
const FILLER = /^(for|on|of|by|id|sub|all|any|async|background|bg)$/;
const ID = /^(ids?|handles?|tickets?)$/;

const LONG_WAIT_MS = 600_000;

/**
 * The tool that waits for, cancels or lists children. It is real and will be called, so every word of its name must be
 * about delegation: `cancel_job` is taken, and `cancel_cron_job` is not.
 */
export function companionOf(
  kind: BackgroundIntent['kind'],
  spawnTools: readonly string[],
  offered: readonly ToolSpec[],
): ToolSpec | undefined {
  const verbs = VERBS[kind];
  const shared = new Set(spawnTools.flatMap(wordsOf));
  const stems = [...shared].filter((word) => word.length > 4);
  const isVerb = (word: string): boolean => verbs.some((verb) => verb.test(word));
  const isShared = (word: string): boolean => shared.has(word) || stems.some((stem) => word.startsWith(stem));
  const isKnown = (word: string): boolean =>
    isVerb(word) || NOUN.test(word) || FILLER.test(word) || isShared(word);
  const candidates = offered.filter((tool) => {
    const words = wordsOf(tool.name);
    if (spawnTools.includes(tool.name) || !words.every(isKnown)) return false;
    if (words.every((word) => VAGUE.test(word) || FILLER.test(word))) return false;
    if (kind === 'list') return parametersOf(tool).every(({ required }) => !required);
    // With no id, a wait is for every child, but so is a cancel. And a bare `wait` is only a pause.
    return idOf(tool) !== undefined || (kind === 'wait' && words.length > 1 && takesOnlyTime(tool));
  });
  return verbs.flatMap((verb) =>
    candidates.filter(({ name }) => wordsOf(name).some((word) => verb.test(word))),
  )[0];
}

const isNumber = ({ type }: Pick<Parameter, 'type'>): boolean => type === 'number' || type === 'integer';
const isTime = (parameter: Parameter): boolean =>
  isNumber(parameter) &&
  /\b(timeout|wait|ms|millis\w*|secs?|seconds|minutes)\b/.test(wordsOf(parameter.name).join(' '));
const takesOnlyTime = (tool: ToolSpec): boolean =>
  parametersOf(tool).every((parameter) => isTime(parameter) || !parameter.required);

function idOf(tool: ToolSpec): Parameter | undefined {
  const all = parametersOf(tool).filter((parameter) => parameter.type !== 'boolean' && !isTime(parameter));
  const named = (test: (words: string[]) => boolean): Parameter | undefined =>
    all.find(({ name }) => test(wordsOf(name)));
  return (
    named(
      (words) =>
        words.every((word) => NOUN.test(word) || ID.test(word) || word === 'sub') &&
        ID.test(words.at(-1) ?? ''),
    ) ??
    named((words) => ID.test(words.at(-1) ?? '')) ??
    named((words) => words.every((word) => NOUN.test(word) || word === 'name'))
  );
}

/** The longest that the schema allows, or else ten minutes in the unit that it speaks of. */
function longWait({ name, description, minimum = 0, maximum = Infinity }: Parameter): number {
  // Zod gives every integer the largest safe one as its maximum.
  if (maximum < 2 ** 31) return maximum;
  const units = [wordsOf(name).join(' '), description.toLowerCase()].map((text) =>
    /\b(ms|millis\w*)\b/.test(text)
      ? 1
      : /\b(s|secs?|seconds?)\b/.test(text)
        ? 1_000
        : /\bminutes?\b/.test(text)
          ? 60_000
          : undefined,
  );
  return Math.max(minimum, LONG_WAIT_MS / (units[0] ?? units[1] ?? 1));
}

/** A call of a companion tool. A list is asked for with no filter. */
export function phraseCompanion(tool: ToolSpec, intent: BackgroundIntent): Phrase {
  if (intent.kind === 'list') return { name: tool.name, input: {} };
  const { kind, childId, note } = intent;
  const input = { ...(exampleOf(tool.parameters, note) as Record<string, unknown>) };
  const parameters = parametersOf(tool);
  const id =
    idOf(tool) ?? parameters.find((each) => each.required && each.type !== 'boolean' && !isTime(each));
  for (const parameter of parameters) {
    const { name, type, items } = parameter;
    if (name === id?.name) {
      const value = isNumber({ type: String(items?.type ?? type) }) ? Number(childId) : childId;
      input[name] = type === 'array' ? [value] : value;
    } else if (kind === 'wait' && isTime(parameter)) input[name] = longWait(parameter);
    else if (kind === 'wait' && type === 'boolean' && /^(block|wait)/.test(name)) input[name] = true;
  }
  return { name: tool.name, input };
}
