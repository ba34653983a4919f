import { formatTime } from '../../../history/clock.ts';
import type { Call, Marker } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Delivery, Facts } from '../facts.ts';
import { fenced } from './content.ts';

/** Findings have a quarter of a result's room, and at most this. */
const MOST_CHARS = 4_000;
/** Each is labelled with its tool's name, which may be longer than the script's. */
const LABEL_CHARS = 20;

const hasWorked = ({ results: [result] }: Call): boolean => result?.claim.status === 'completed';

function problemOf({ history, storage }: Facts, { about, call, late, result }: Delivery): string | undefined {
  const { claim, at } = result;
  if (!about || claim.partial === undefined || storage.lostWrites(about.thread, at)) return undefined;
  const tools = about.calls.filter(({ kind }) => kind === 'tool');
  // A runner may reword results, a page repeats another call's words, and a restart reorders calls that need a yes.
  if (about.modelCalls[0]?.viaClient || tools.some(({ reads, asks }) => reads || asks)) return undefined;
  const findings = fenced(result, 'findings');
  const isHeld = ({ id }: { id: number }): boolean => findings.includes(`[hb:e${id}]`);
  const failed = tools.find((tool) => !hasWorked(tool) && isHeld(tool));
  if (failed) return `gave the failure of "${failed.name}" as a finding`;
  const isForeign = ({ kind, id }: Marker): boolean =>
    kind === 'effect' && isHeld({ id }) && !tools.some((tool) => tool.id === id);
  if (result.markers.some(isForeign)) return 'gave what another leg had found as a finding';
  if (claim.truncated || (!late && (call.offset !== null || call.earlier))) return undefined;
  let room = Math.min(MOST_CHARS, (history.limits.maxResultChars ?? Infinity) / 4);
  for (const tool of tools.filter(hasWorked).reverse()) {
    room -= LABEL_CHARS + tool.subject.length + (tool.results[0]?.text.length ?? 0);
    if (room < 0) break;
    if (!tool.returns && !isHeld(tool)) return `had room for what "${tool.name}" found, and left it out`;
  }
  return undefined;
}

/** The findings of a child with no answer are all that fits of what its tools last returned, and no errors. */
export function falseFindings(facts: Facts): Verdict | undefined {
  for (const delivery of facts.deliveries) {
    const problem = problemOf(facts, delivery);
    const { call, result } = delivery;
    const { ms } = result.at;
    if (problem) return fail(ms, call, `At ${formatTime(ms)} the result of "${call.name}" ${problem}.`);
  }
  return undefined;
}
