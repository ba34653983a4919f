import { type TurnOptions, View } from '../context/view.ts';
import type { WholeReply } from '../ports/intake.ts';
import type { AssistantMessage, Model, Reply } from '../ports/model.ts';
import { isContextFull, isFileRefused, isFiltered } from '../ports/provider-errors.ts';
import { isEmptyTurn } from '../storage/transcript.ts';
import { isBlank } from '../text.ts';
import { nowMs } from '../time.ts';
import { dropRefusedFiles, heldTask, RoomMaker } from './make-room.ts';
import { ask } from './model-call.ts';
import { revoked } from './revoked.ts';
import type { Work } from './work.ts';

function checkAccess(work: Work): void {
  if (work.thread.scope.draining) work.pause();
  if (!work.hasAccess) throw revoked;
}

const hasOnlyCalls = ({ finished, filtered, withheld, text, toolCalls }: WholeReply): boolean =>
  finished && !filtered && !withheld && toolCalls.length > 0 && isBlank(text);

/**
 * Shows the model its inbox, and commits its reply. A turn that fails leaves the inbox as it was. A request
 * that is refused as too long is shortened and made again, as part of the same turn.
 */
export async function takeTurn(work: Work, model: Model, options?: TurnOptions): Promise<Reply> {
  checkAccess(work);
  const { thread } = work;
  thread.transcript.closeBatch();
  const task = heldTask(work);
  let view = new View({ thread, task, shortening: thread.transcript.shortening, ...options });
  let roomMaker: RoomMaker | undefined;
  for (;;) {
    try {
      const startMs = nowMs();
      const reply = await ask(work, model, view);
      work.lastCallMs = nowMs() - startMs;
      const { occasion } = view;
      if (!occasion.ifIgnored || !hasOnlyCalls(reply)) return commit(work, view, reply);
      checkAccess(work);
      view = new View({ ...occasion, ifIgnored: undefined, ...occasion.ifIgnored });
      // Outcomes may have come meanwhile, which the earlier tries left no room for.
      roomMaker = undefined;
    } catch (error) {
      if (work.hasAccess && isFiltered(error)) work.loseModel('filtered');
      if (!work.hasAccess) throw error;
      if (!isContextFull(error)) {
        if (isFileRefused(error)) dropRefusedFiles(work);
        throw error;
      }
      checkAccess(work);
      roomMaker ??= new RoomMaker(work);
      const smaller = await roomMaker.after(view);
      if (!smaller) throw error;
      view = smaller;
      work.askAgain?.();
      checkAccess(work);
    }
  }
}

function commit(work: Work, { occasion, notices, shown }: View, reply: WholeReply): Reply {
  if (!work.hasAccess) throw revoked;
  const { transcript, inbox } = work.thread;
  const { text, reasoning, native } = reply;
  work.keepDraft({ text: text || work.draft.text, reasoning: reasoning || work.draft.reasoning });
  if (reply.filtered || !reply.finished) {
    work.loseModel(reply.filtered ? 'filtered' : 'cut');
    throw revoked;
  }
  transcript.shorten(occasion.shortening);
  const toolCalls = occasion.toolChoice === 'none' ? [] : reply.toolCalls;
  const taken = toolCalls === reply.toolCalls ? reply : { ...reply, toolCalls };
  if (isEmptyTurn({ text, toolCalls }) && !reply.withheld) {
    // What it cost a tree must outlast a crash. Its notices stay in the inbox.
    if (work.thread.parent)
      transcript.addTurn([], [], { role: 'assistant', text: '', reasoning: '', toolCalls }, reply.usage);
    return taken;
  }
  const message: AssistantMessage = { role: 'assistant', text, reasoning, toolCalls };
  if (native !== undefined && toolCalls.length === reply.toolCalls.length) message.native = native;
  transcript.addTurn(notices, shown, message, reply.usage);
  inbox.commit(shown);
  work.keepDraft({ text: '', reasoning: '' });
  return taken;
}
