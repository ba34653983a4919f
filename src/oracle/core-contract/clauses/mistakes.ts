import { formatTime } from '../../../history/clock.ts';
import type { Mistake } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

const DRAINED = /^RoundError drained .*shutting down/;
const CLOSED = /^Error .* is closed|^RoundError drained|^OwnershipError lost .*taken over/;

/** Each is matched against the error's name, its outcome or reason, and its message. */
const refusals: Record<Mistake['what'], RegExp> = {
  'use a bad option': /^(OptionError|TypeError) +[\w.`[\]-]+ (must be|is|defaults to|names|needs|has) [\w`]/,
  'open while open': /^OwnershipError owned The conversation \w+ is already open/,
  'open when drained': /has been drained/,
  'prompt in a round': /already running/,
  'prompt when stopped': /^RoundError stopped .*stopped|already running/,
  'prompt when drained': DRAINED,
  'resume when drained': DRAINED,
  'prompt when closed': CLOSED,
  'resume when closed': CLOSED,
};

/** The error begins with the option that it is about, which may be a part of the one given, or bounded by it. */
function namesOption({ option: path, error }: Mistake): boolean {
  if (path === undefined || !error) return true;
  if (path === 'files') return /^(`files`|files\[\d+\]) /.test(error.message);
  const { name, option = '', message } = error;
  const given = path.replace(/^limits\./, '');
  const isNamed =
    option.startsWith(given) || option.endsWith(`.${given}`) || message.includes(`below ${given}`);
  return name === 'OptionError' && isNamed && message.startsWith(option);
}

/** A host that gives a bad option, or asks for work at the wrong time, is refused, and told why. */
export function unrefusedMistake(facts: Facts): Verdict | undefined {
  for (const { mistakes, fenced } of facts.history.capped ? [] : hostsOf(facts)) {
    for (const mistake of mistakes) {
      const { what, at, option, error } = mistake;
      const said = error && `${error.name} ${error.outcome ?? error.reason ?? ''} ${error.message}`;
      const isRight = refusals[what].test(said ?? '') && namesOption(mistake);
      if (isRight || (fenced && error?.reason === 'lost')) continue;
      const answer = error ? `was refused with "${error.message}"` : 'was not refused';
      return fail(
        at.ms,
        undefined,
        `At ${formatTime(at.ms)} the host's call to ${what}${option ? `, ${option},` : ''} ${answer}.`,
      );
    }
  }
  return undefined;
}
