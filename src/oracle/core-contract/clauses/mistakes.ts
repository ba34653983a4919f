import { formatTime } from '../../../history/clock.ts';
import type { Mistake } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

const DRAINED = /^RoundError drained .*shutting down/;
const LOST = /^OwnershipError lost .*taken over/;
const CLOSED = /^Error .* is closed|^RoundError drained|^OwnershipError lost .*taken over/;

/** Each is matched against the error's name, its outcome or reason, and its message. */
const refusals: Record<Mistake['what'], RegExp> = {
  'open while open': /^OwnershipError owned The conversation \w+ is already open/,
  'open when drained': /has been drained/,
  'prompt in a round': /already running/,
  'prompt when stopped': /^RoundError stopped .*stopped|already running/,
  'prompt when lost': LOST,
  'finish a round when lost': LOST,
  'prompt when drained': DRAINED,
  'resume when drained': DRAINED,
  'prompt when closed': CLOSED,
  'resume when closed': CLOSED,
};

/** A host that asks for work at the wrong time is refused, and told why. */
export function unrefusedMistake(facts: Facts): Verdict | undefined {
  for (const { mistakes, fenced } of facts.history.capped ? [] : hostsOf(facts)) {
    for (const { what, at, error } of mistakes) {
      const said = error && `${error.name} ${error.outcome ?? error.reason ?? ''} ${error.message}`;
      if (refusals[what].test(said ?? '') || (fenced && LOST.test(said ?? ''))) continue;
      const answer = error ? `was refused with "${error.message}"` : 'was not refused';
      return fail(at.ms, undefined, `At ${formatTime(at.ms)} the host's call to ${what} ${answer}.`);
    }
  }
  return undefined;
}
