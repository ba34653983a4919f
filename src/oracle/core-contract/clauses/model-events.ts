import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { agentIdOf, childIdOf, type HeardOf, hostsOf, isListenerStop } from './heard.ts';

/** What the events said of one model call. */
interface Told {
  text: string;
  reasoning: string;
  ended?: HeardOf<'model:ended'>['event'];
  shortened?: HeardOf<'context:shortened'>['event'];
  problem?: string;
}

function gather(facts: Facts): (Told | undefined)[] {
  const told: Told[] = [];
  for (const { events } of hostsOf(facts)) {
    for (const { event, turn, leg, at } of events) {
      const { type } = event;
      if (turn === null || (type !== 'model:delta' && type !== 'model:ended' && type !== 'context:shortened'))
        continue;
      told[turn] ??= { text: '', reasoning: '' };
      const own = told[turn];
      if (
        event.agent !== agentIdOf(facts, leg) ||
        (type !== 'model:ended' && event.childId !== childIdOf(facts, leg))
      )
        own.problem = 'named another agent';
      if (type === 'model:ended') {
        const isUnsent = !event.ok && !event.usage && isListenerStop(facts, at, 'model:started');
        if (own.ended && !isUnsent) own.problem = 'told of its end twice';
        own.ended ??= event;
      } else if (type === 'context:shortened') own.shortened = event;
      else {
        if (own.ended || event.text + event.reasoning === '')
          own.problem = 'had a delta that was empty or late';
        own.text += event.text;
        own.reasoning += event.reasoning;
      }
    }
  }
  return told;
}

function falseDeltas({ streamed, text, sentReasoning }: ModelCall, told: Told): string | undefined {
  // The history has half of a surrogate pair mended.
  const said = told.text.replace(/\p{Cs}/gu, '\uFFFD');
  const isRight = streamed
    ? said.trim() === text.trim() && told.reasoning.startsWith('[hb:r') === sentReasoning
    : told.text + told.reasoning === '';
  return isRight ? undefined : 'did not hold what was streamed';
}

function falseEnd(
  { outcome, aborted, fault, inputTokens, outputTokens }: ModelCall,
  { ended }: Told,
): string | undefined {
  // To the core, a reply that could not be read is a turn with a broken call.
  if (!ended || fault === 'unreadable') return undefined;
  const isWhole =
    !aborted &&
    (outcome === 'empty' ||
      outcome === 'ignored' ||
      (!fault && (outcome === 'calls' || outcome === 'answer')));
  // A reply that is cut inside a call does no harm if it is taken for whole: that call is broken.
  if (ended.ok !== isWhole && fault !== 'cut-calls') return 'were wrong about whether it had ended well';
  const { usage } = ended;
  const isRight =
    aborted || outputTokens === undefined
      ? !usage
      : usage?.inputTokens === inputTokens && usage.outputTokens === outputTokens;
  return isRight ? undefined : 'were wrong about its tokens';
}

function falseShortening({ history }: Facts, turn: ModelCall, { shortened }: Told): string | undefined {
  if (turn.outcome !== 'too-long') return shortened && 'told of a shortening, with no ground';
  const next = history.modelCalls.find(
    ({ id, leg, round }) => id > turn.id && leg === turn.leg && round === turn.round,
  );
  if (!next || history.drains.length > 0) return undefined;
  if (!shortened) return 'did not tell that it was shortened';
  const charsOf = ({ id }: ModelCall): number =>
    history.verbatim?.exchanges[id]?.messages?.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
  // A size counts calls and reasoning too, which cannot come to more than all of the request's tokens.
  const fits = (chars: number, request: ModelCall): boolean =>
    chars >= charsOf(request) && chars <= 5 * request.inputTokens;
  return fits(shortened.fromChars, turn) && fits(shortened.toChars, next)
    ? undefined
    : 'gave the wrong sizes';
}

/** The events of a model call tell what the provider sent. A client may retry or drop, so only direct calls count. */
export function falseModelEvent(facts: Facts): Verdict | undefined {
  const { modelCalls, verbatim } = facts.history;
  if (!verbatim || modelCalls[0]?.viaClient) return undefined;
  const told = gather(facts);
  for (const turn of modelCalls) {
    // The core hears nothing of the calls that a runner makes by itself.
    if (turn.viaClient) continue;
    const own = told[turn.id] ?? { text: '', reasoning: '' };
    const problem =
      own.problem ?? falseDeltas(turn, own) ?? falseEnd(turn, own) ?? falseShortening(facts, turn, own);
    const { ms } = turn.began;
    if (problem)
      return fail(ms, undefined, `The events of ${turn.agent}'s model call of ${formatTime(ms)} ${problem}.`);
  }
  return undefined;
}
