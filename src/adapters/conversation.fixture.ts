import { onTestFinished } from 'vitest';
import { createCore } from '../core/index.ts';

/** Opens a conversation with the first of `runners`, and closes it after the test. */
export async function converse(runners, options = {}) {
  const agents = Object.fromEntries(Object.entries(runners).map(([id, runner]) => [id, { runner }]));
  const conversation = await createCore({ top: Object.keys(runners)[0], agents, ...options }).open();
  onTestFinished(conversation.close);
  return conversation;
}
