import { formatTime } from '../../../history/clock.ts';
import { isByHost } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import { agentIdOf, childIdOf } from './heard.ts';

const roundOf = ({ round, call, parent }: Work): number | undefined =>
  parent && !isByHost(call) ? roundOf(parent) : round?.id;

function isUnderHooks(facts: Facts, { call, parent }: Work): boolean {
  const id = agentIdOf(facts, call?.id ?? null);
  const hasHooks = facts.history.agents.some((agent) => agent.id === id && agent.runner === 'hooks');
  return hasHooks || (parent !== undefined && isUnderHooks(facts, parent));
}

/** Each request says whose it is, and has the context of its round. The host gives that round's number. */
export function falseWhereabouts(facts: Facts): Verdict | undefined {
  const { modelCalls, verbatim, drains } = facts.history;
  for (const turn of modelCalls) {
    const given = verbatim?.exchanges[turn.id]?.whereabouts;
    if (!given) continue;
    // A context is never stored. A runner with hooks has one of its own to stand in, for all below it too.
    const work = facts.actorOf(turn);
    const mayHaveNone = drains.length > 0 || roundOf(work) === undefined;
    const hasContext =
      (given.context !== undefined && given.context === roundOf(work)) ||
      (mayHaveNone && given.context === (isUnderHooks(facts, work) ? 'hooks' : undefined));
    if (
      given.conversationId &&
      given.agent === turn.agent &&
      given.childId === childIdOf(facts, turn.leg) &&
      hasContext
    )
      continue;
    const { ms } = turn.began;
    return fail(
      ms,
      undefined,
      `At ${formatTime(ms)} a request of ${turn.agent} was passed off as other work's.`,
    );
  }
  return undefined;
}
