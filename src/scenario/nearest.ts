import { distance } from 'fastest-levenshtein';
import { shown } from './input-error.ts';

const LONGEST_COMPARED = 200;
const MOST_LISTED = 20;

const folded = (name: string): string =>
  name
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const lettersOf = (name: string): string => [...name].sort().join('');

/** Two letters that changed places are the likeliest slip of all. */
function editsBetween(given: string, valid: string): number {
  const edits = distance(given, valid);
  return edits === 2 && lettersOf(given) === lettersOf(valid) ? 0.5 : edits;
}

/** The valid name that was most likely meant, if any is close. */
export function nearest(name: string, valid: Iterable<string>): string | undefined {
  const given = folded(name);
  let best: string | undefined;
  // Two edits turn any short name into any other.
  let least = Math.min(given.length, Math.max(2, Math.floor(given.length / 3)) + 1);
  for (const candidate of valid) {
    const edits = editsBetween(given, folded(candidate));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** The sentence that follows a complaint about a name: the nearest valid one, or else the choices. */
export function suggestion(name: string, valid: readonly string[]): string {
  const meant = nearest(name, valid);
  if (meant !== undefined) return `Did you mean ${shown(meant)}?`;
  if (valid.length === 0) return 'There are none to choose from.';
  const rest = valid.length > MOST_LISTED ? ` and ${valid.length - MOST_LISTED} more` : '';
  return `Use one of: ${valid.slice(0, MOST_LISTED).join(', ')}${rest}.`;
}
