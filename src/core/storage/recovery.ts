import type { Agent } from '../agents.ts';
import { groupBy } from '../group-by.ts';
import { STORE_FORMAT, type Stored } from '../ports/store.ts';
import { Thread } from '../threads/thread.ts';
import { type Replayed, replay } from './replay.ts';
import { strayProblems, survey } from './survey.ts';

/** A leg that a drain left for this owner. */
export interface PausedLeg {
  thread: Thread;
  pause: NonNullable<Replayed['paused']>;
  /** Why it cannot be carried on, if it cannot. */
  obstacle: string | undefined;
}

/** To go on as if such records were damaged would spoil them for the release that can read them. */
function refuseNewerFormat(conversationId: string, { records }: Stored): void {
  const newer = records.find((record) => record?.format > STORE_FORMAT);
  if (!newer) return;
  throw new Error(
    `The conversation ${conversationId} has store format ${newer.format}, and this handback reads ${STORE_FORMAT}: upgrade it.`,
  );
}

/**
 * Rebuilds a conversation's threads. Every outcome that its parent was not shown goes to that parent's inbox.
 * Returns the paused legs, parents first.
 */
export function recover(top: Thread, stored: Stored): PausedLeg[] {
  const { scope } = top;
  const { agents } = scope.runtime;
  refuseNewerFormat(scope.conversationId, stored);
  const surveys = survey(stored);
  // A child whose parent has no readable leg passes to the top agent, so that its work is not lost too.
  const byParent = groupBy(
    [...surveys].flatMap(([id, { records }]) => (id === top.id ? [] : records.slice(0, 1))),
    ({ parent }) => (parent !== null && surveys.get(parent)?.records.length ? parent : top.id),
  );
  const topSurvey = surveys.get(top.id);
  const ofTop = replay(topSurvey?.records ?? [], topSurvey?.position.nextSequence);
  const pausedLegs: PausedLeg[] = [];

  const restore = (thread: Thread, parent?: Replayed): void => {
    const { records = [], position, intact = true, problems } = surveys.get(thread.id) ?? {};
    const replayed = parent ? replay(records, position?.nextSequence) : ofTop;
    const { legs, sent, shown, paused, interrupted } = replayed;
    const unended = paused ?? (interrupted ? legs.at(-1) : undefined);
    const isCutShort = unended !== undefined && parent?.storedLegs.has(unended.callId);
    if (isCutShort) problems?.push('Its last records are missing.');
    const whole = intact && !isCutShort && !(interrupted && records.some(({ lagging }) => lagging));
    for (const [name, value] of replayed.values) scope.values.set(name, value);
    if (position) thread.journal.restore(position);
    if (!whole) thread.journal.markDamaged();
    if (parent && !paused) thread.transcript.unload();
    else thread.transcript.load(replayed);
    for (const { callId, text } of sent) if (!shown.has(callId)) thread.inbox.addMessage(callId, text);

    const isGone = parent !== undefined && legs.length === 0 && !paused;
    if (parent && !isGone) {
      thread.restore(legs.at(-1), replayed);
      for (const ending of legs) if (!parent.shown.has(ending.callId)) thread.post(ending);
    }
    if (parent && paused) {
      const obstacle =
        (!whole && 'Its stored transcript is damaged.') ||
        (!agents.has(thread.agent.id) && 'Its agent no longer exists.') ||
        (parent.interrupted && !paused.alone && 'The process of its parent died.') ||
        (parent !== ofTop && !parent.paused && !paused.alone && 'Its parent had ended.') ||
        undefined;
      pausedLegs.push({ thread, pause: paused, obstacle });
    } else if (parent) thread.journal.markFinished();

    for (const { thread: id, agent: agentId } of byParent.get(thread.id) ?? []) {
      // An agent that has since been removed keeps its outcomes. A resume of it is refused as unknown.
      const agent: Agent = agents.get(agentId) ?? { ...top.agent, id: agentId };
      if (isGone) restore(new Thread(id, agent, scope, top), ofTop);
      else restore(new Thread(id, agent, scope, thread), replayed);
    }
    thread.inbox.silence(replayed.stopped);
  };

  restore(top);
  for (const [thread, { problems }] of surveys)
    for (const message of problems) scope.emit({ type: 'store:damaged', thread, message });
  for (const message of strayProblems(stored)) scope.emit({ type: 'store:damaged', thread: null, message });
  return pausedLegs;
}
