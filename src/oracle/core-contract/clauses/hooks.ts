import { formatTime } from '../../../history/clock.ts';
import type { Moment } from '../../../history/history.ts';
import type { HookStep } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

type Step<Did> = HookStep & { did: Did };
type Messages = Step<'begin'>['messages'];

const stepsOf = <Did extends HookStep['did']>(steps: HookStep[], did: Did): Step<Did>[] =>
  steps.filter((step): step is Step<Did> => step.did === did);

/** The core may put a note in place of a prompt that was refused, and a result in place of a call that was waiting. */
const isSame = (was: Messages[number], now: Messages[number] | undefined): boolean =>
  was.role === now?.role &&
  (was.role === 'user' ||
    was.text.includes('still waiting') ||
    (was.text === now.text && was.native === now.native));

/** A round or a leg begins with the transcript as it was last revised, and with the values that were last kept. */
function falseBeginning(
  facts: Facts,
  { at, thread, messages, values, above, budget }: Step<'begin'>,
  earlier: HookStep[],
): string | false {
  const { storage } = facts;
  if (above !== (facts.workOf(thread)[0]?.depth ?? above)) return 'was told of the wrong agents above it';
  if (thread !== null && !facts.workOf(thread).some((work) => work.budget === budget))
    return 'was told of the wrong budget';
  const prompt = `[hb:p${facts.history.rounds.findLast(({ began }) => began.step <= at.step)?.id}]`;
  if (thread === null && messages.at(-1)?.text.startsWith(prompt)) return 'was not let check its prompt';
  const revised = stepsOf(earlier, 'revise').findLast((step) => step.thread === thread)?.messages ?? [];
  if (!storage.lostWrites(thread, at) && !revised.every((was, index) => isSame(was, messages[index])))
    return 'did not get the transcript as it had revised it';
  const kept = new Map(stepsOf(earlier, 'keep').map(({ name, value }) => [name, value]));
  const isKept =
    kept.size === Object.keys(values).length && [...kept].every(([name, value]) => values[name] === value);
  return !isKept && !storage.lostWrites(null, at) && 'did not get the values that had been kept';
}

function falseRevision({ isLate, before, thread }: Step<'revise'>, earlier: HookStep[]): string | false {
  if (isLate) return 'could revise the transcript after it had been stopped';
  const last = earlier.findLast((step) => step.thread === thread);
  const isLost = last?.did === 'hide' && !before.some(({ native }) => native === last.secret);
  return isLost && "was not given a result's native part";
}

/** No request holds what a hook has taken out. */
function leak(facts: Facts, steps: HookStep[]): Moment | undefined {
  const { modelCalls, verbatim } = facts.history;
  const removedAt = new Map<unknown, number>();
  for (const { before, messages, at } of stepsOf(steps, 'revise'))
    for (const [index, { role, native }] of before.entries())
      if (role === 'tool' && native !== messages[index]?.native) removedAt.set(native, at.step);
  return modelCalls.find(
    (turn) =>
      verbatim?.exchanges[turn.id]?.messages?.some(
        ({ native }) => (removedAt.get(native) ?? Infinity) < turn.began.step,
      ) && !facts.storage.lostWrites(facts.actorOf(turn).thread, turn.began),
  )?.began;
}

/** A message or a value that is given back as it was costs no write. */
function isWasteful(facts: Facts, steps: HookStep[]): boolean {
  const entries = hostsOf(facts).flatMap(({ written }) => [
    ...new Map(written.map(({ record }) => [`${record.thread} ${record.sequence}`, record.entry])).values(),
  ]);
  const revisions = entries.filter(({ type }) => type === 'revision');
  let allowed = 0;
  for (const { before, messages } of stepsOf(steps, 'revise')) {
    const from = messages.findIndex((message, index) => message !== before[index]);
    if (from >= 0) allowed += messages.slice(from).filter(({ role }) => role !== 'user').length;
  }
  const rewritten = revisions.flatMap(({ messages = [] }) =>
    messages.filter((each) => Object(each).role !== 'user'),
  );
  return (
    rewritten.length > allowed ||
    revisions.some(({ drop, messages }) => drop === 0 && messages?.length === 0) ||
    entries.filter(({ type }) => type === 'value').length > stepsOf(steps, 'begin').length
  );
}

/** What a runner's hooks revise and keep holds in each later request, round and leg, also on the next host. */
export function lostRevision(facts: Facts): Verdict | undefined {
  const { verbatim, ended } = facts.history;
  const steps = verbatim?.hooks;
  if (!steps) return undefined;
  for (const [index, step] of steps.entries()) {
    const problem =
      (step.did === 'begin' && falseBeginning(facts, step, steps.slice(0, index))) ||
      (step.did === 'revise' && falseRevision(step, steps.slice(0, index)));
    const { ms } = step.at;
    if (problem) return fail(ms, undefined, `At ${formatTime(ms)} a runner with hooks ${problem}.`);
  }
  const ms = leak(facts, steps)?.ms;
  if (ms !== undefined)
    return fail(ms, undefined, `At ${formatTime(ms)} a request held what a hook had taken out.`);
  return isWasteful(facts, steps)
    ? fail(ended.ms, undefined, 'What no hook had changed was written again.')
    : undefined;
}
