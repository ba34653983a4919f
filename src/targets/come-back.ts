import type { Conversation } from '../core/conversation.ts';
import type { Core } from '../core/core.ts';
import { describeError } from '../core/text.ts';

/** What it was refused with, or undefined if it was not. */
async function refusalOf(ask: () => unknown): Promise<string | undefined> {
  try {
    await ask();
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

/** A page that was loaded before the conversation began again still has the old ids, and has some bugs. */
async function staleRequests(
  core: Core,
  conversation: Conversation,
  childId: string,
): Promise<(string | false)[]> {
  const resumed = await conversation.resume(childId, 'Again.');
  const isRefused = async (ask: () => unknown): Promise<boolean> =>
    /must be/.test((await refusalOf(ask)) ?? '');
  return [
    !('reason' in resumed && resumed.reason === 'unknown_child') &&
      'did not refuse to resume an unknown child',
    conversation.decide('old', true) && 'took an answer that nobody had asked for',
    (await refusalOf(conversation.interrupt)) !== undefined && 'could not be interrupted between rounds',
    !(await isRefused(() => conversation.decide('old', 'yes' as never))) && 'took a word for a decision',
    !(await isRefused(() => conversation.prompt(undefined as never))) && 'took a prompt with no text',
    !(await isRefused(() => core.open(1 as never))) && 'was opened by a number',
  ];
}

/**
 * A user closes a conversation whose child is at work, and opens it again at once. Its store forgets it on closing.
 * Says what went wrong.
 */
export async function comeBack(core: Core, conversation: Conversation): Promise<string[]> {
  const heard: string[] = [];
  const [child] = conversation.children();
  const closedMs = performance.now();
  conversation.subscribe(({ type }) => void heard.push(type));
  const closings = [conversation.close(), conversation.close()];
  const again = await core.open(conversation.id).catch(describeError);
  // A host that is draining opens nothing, and its `close` cancels no child.
  conversation.stop();
  if (typeof again === 'string')
    return again.includes('drained') ? [] : [`could not be opened again: ${again}`];
  await Promise.all(closings);
  conversation.subscribe(({ type }) => void heard.push(type));
  const problems = [
    performance.now() > closedMs && 'took time to close and open',
    child?.state === 'running' &&
      !heard.includes('delegate:agent_cancelled') &&
      'was closed, and its child went on',
    heard.filter((type) => type === 'conversation:closed').length !== 2 &&
      'did not tell each listener once that it had closed',
    again.messages.length > 0 && 'was not forgotten by the store in memory',
    ...(await staleRequests(core, again, child?.childId ?? 'old')),
  ];
  await again.close();
  return problems.filter((problem) => problem !== false);
}
