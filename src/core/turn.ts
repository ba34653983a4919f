import { readReply, type WholeReply } from './intake.ts';
import type { AssistantMessage, Model, ModelRequest, Reply, UserMessage } from './model.ts';
import { renderInboxItem } from './render.ts';
import { revoked } from './revoked.ts';
import type { Work } from './work.ts';

export interface Steering {
  /** Said to the agent just before this turn. */
  notice?: string;
  toolChoice?: 'none';
}

/** One model call, bounded in its silence. It stays an operation of the thread until it really ends. */
async function ask(
  work: Work,
  model: Model,
  request: Omit<ModelRequest, 'signal' | 'update'>,
): Promise<WholeReply> {
  const { thread } = work;
  const { guards, limits } = thread.scope.runtime;
  const allowedMs = model.streaming ? limits.firstUpdateTimeout : limits.requestTimeout;
  const stall = (): void => work.loseModel('stalled');
  const draft = { text: '', reasoning: '' };
  let stopWatching = guards.watchSilence(work, allowedMs, stall);
  let waiting = true;
  let ok = false;
  const update: ModelRequest['update'] = (delta) => {
    if (!waiting) return;
    draft.text += delta?.text ?? '';
    draft.reasoning += delta?.reasoning ?? '';
    if (!model.streaming) return;
    stopWatching();
    stopWatching = guards.watchSilence(work, allowedMs, stall);
  };
  const call = async (): Promise<Reply> => {
    thread.operations += 1;
    try {
      return await model.call(Object.assign(request, { signal: work.signal, update }));
    } finally {
      thread.endOperation();
    }
  };
  work.draft = draft;
  work.emit({ type: 'model:started' });
  try {
    if (!work.hasAccess) throw revoked;
    const reply = readReply(await work.whileLive(call()));
    ok = reply.finished;
    return reply;
  } finally {
    waiting = false;
    stopWatching();
    work.emit({ type: 'model:ended', ok });
  }
}

/** Shows the model its inbox, and commits its reply. A turn that fails leaves the inbox as it was. */
export async function takeTurn(work: Work, model: Model, steering?: Steering): Promise<Reply> {
  if (!work.hasAccess) throw revoked;
  const { transcript, inbox, agent, scope } = work.thread;
  const { guards } = scope.runtime;
  transcript.closeBatch();
  const shown: string[] = [];
  const notes: UserMessage[] = [];
  for (const item of inbox.values()) {
    shown.push(item.callId);
    notes.push({ role: 'user', text: renderInboxItem(item) });
  }
  if (steering?.notice) notes.push({ role: 'user', text: steering.notice });
  const toolChoice = steering?.toolChoice ?? 'auto';

  const reply = await ask(work, model, {
    agent: agent.id,
    instructions: agent.instructions,
    messages: notes.length > 0 ? transcript.messages.concat(notes) : transcript.messages,
    tools: agent.toolSpecs(),
    toolChoice,
  });
  if (!work.hasAccess) throw revoked;

  const { text, reasoning, native } = reply;
  work.draft = { text: text || work.draft.text, reasoning: reasoning || work.draft.reasoning };
  if (!guards.isWhole(reply)) {
    work.loseModel('cut');
    throw revoked;
  }
  const toolCalls = toolChoice === 'auto' ? reply.toolCalls : [];
  // Providers refuse a transcript that holds an empty turn.
  if (toolCalls.length === 0 && text.trim() === '') return reply;
  const message: AssistantMessage = { role: 'assistant', text, reasoning, toolCalls };
  if (native !== undefined && toolCalls.length === reply.toolCalls.length) message.native = native;
  transcript.addTurn(notes, shown, message);
  guards.clearShown(inbox, shown);
  work.draft = { text: '', reasoning: '' };
  return reply;
}
