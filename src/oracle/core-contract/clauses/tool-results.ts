import { formatTime } from '../../../history/clock.ts';
import type { Call } from '../../../history/history.ts';
import { isUnmade } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** What a model must be able to read in each kind of value that a tool `returns`. */
const VALUES: Record<string, RegExp> = {
  map: /Map.*found.*The tool ran/,
  set: /Set.*The tool ran/,
  error: /Error.*The tool ran/,
  nested: /rows.*Map.*found.*The tool ran/,
  bigint: /18446744073709551616.*The tool ran/,
  cycle: /found.*The tool ran/,
  nothing: /returned no value/,
  function: /^\{"found":".*","next":".*nextPage/,
  symbol: /^\{"found":".*","state":"Symbol\(open\)"/,
  nan: /"mean":"NaN","count":3,"last":null\}/,
  blank: /^\{"cursor":null\}$/,
  empty: /^\{"rows":\{\},"index":\{\}\}$/,
  instance: /^"Row \{.*The tool ran.*\}"$/,
  opaque: /^"Handle \(.*cannot be shown/,
  throwing: /^\{ found: .*The tool ran.*\}$/,
  record: /^\{"text":".*"\}$/,
  status: /^\{"isError":true,"found":/,
  report: /^\{"text":".*","isError":false,"count":3\}$/,
};

function falseValue({ returns = '', runs, results }: Call): string | false {
  const run = runs.at(-1);
  const result = results.find(({ at }) => at.step > (run?.began.step ?? 0));
  if (!result || !run?.ok || run.aborted || VALUES[returns] === undefined) return false;
  const isShown = result.claim.status === 'completed' && VALUES[returns].test(result.text);
  return !isShown && 'did not show what its tool had returned';
}

/** A model that has made a tool up is told which it has. */
function falseAbsence({ history }: Facts, call: Call): string | false {
  const [result] = call.results;
  if (!call.missing || call.arguments || !result || isUnmade(history, call)) return false;
  if (result.claim.status === 'cancelled' || result.claim.status === 'not_run') return false;
  const offered = history.verbatim?.exchanges[call.turn ?? -1]?.tools.map(({ name }) => name) ?? [];
  const names = offered.filter((name) => name !== 'read_result').join(', ') || 'none';
  const isTold =
    result.text.includes(`no tool named "${call.subject}`) && result.text.includes(names.slice(0, 600));
  return (
    !(isTold && result.claim.status === 'failed') &&
    'did not say that there is no such tool, and which there are'
  );
}

/** Only a framework, which has the provider's own text, may have mended the arguments. */
const falseRun = ({ history }: Facts, { arguments: flaw, runs, turn }: Call): string | false =>
  flaw === 'broken' &&
  runs.length > 0 &&
  !history.modelCalls[turn ?? -1]?.viaClient &&
  'came from a tool that was run with arguments that were no JSON object';

function falseDenial({ asks, results }: Call): string | false {
  const reason = asks?.at(-1)?.reason;
  const result = results.at(-1);
  return !!reason && !!result && !result.text.includes(reason) && 'did not say why it was not approved';
}

/** An ordinary tool's result shows its value, or else says why the tool did not run. */
export function falseToolResult(facts: Facts): Verdict | undefined {
  for (const call of facts.history.calls) {
    const problem =
      falseValue(call) || falseAbsence(facts, call) || falseRun(facts, call) || falseDenial(call);
    const ms = call.results.at(-1)?.at.ms ?? 0;
    if (problem) return fail(ms, call, `At ${formatTime(ms)} the result of "${call.name}" ${problem}.`);
  }
  return undefined;
}
