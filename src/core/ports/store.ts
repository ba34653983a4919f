import type { Outcome } from '../results.ts';
import type { AssistantMessage, Attachment, Message, ToolMessage, Usage, UserMessage } from './model.ts';

export const STORE_FORMAT = 1;

/** The id of the top agent's thread. A child's id is a UUID. */
export const TOP_THREAD = 'top';

export type Entry =
  | { type: 'prompt'; text: string; files?: readonly Attachment[] }
  | { type: 'leg'; callId: string; task: string }
  | { type: 'started' }
  | { type: 'turn'; notes: UserMessage[]; shown: string[]; reply: AssistantMessage; usage?: Usage }
  /** `again`: a drain withdrew its request for approval, which the next host makes again. A later result replaces it. */
  | { type: 'result'; turn: number; index: number; message: ToolMessage; shown?: string; again?: true }
  /** A runner's hooks have replaced the last `drop` messages. */
  | { type: 'revision'; from: number; drop: number; messages: readonly Message[] }
  /** A call of a turn waits for a person, or has been let through. */
  | { type: 'approval'; turn: number; index: number; waiting: boolean }
  /** What a runner keeps with the conversation. Only the top thread has these. */
  | { type: 'value'; name: string; value: string }
  | { type: 'shown'; callId: string }
  | { type: 'message'; callId: string; text: string }
  | { type: 'outcome'; callId: string; started: boolean; outcome: Outcome; modelCalls: number }
  | Pause
  | ({ type: 'shortened' } & Shortening)
  /** The leg ended while these messages were being stored, and their senders were told so. */
  | { type: 'undelivered'; callIds: string[] }
  /** The user stopped the work while these outcomes were unread, so they wake nobody. */
  | { type: 'stopped'; callIds: string[] }
  /** A later owner carries on a paused leg. */
  | { type: 'continued'; callId: string }
  /** It holds no step. It is written for its `unfinished`, or to learn that the conversation is still ours. */
  | { type: 'mark' };

/** A drain stopped this leg between two steps, with this much of its bounds left. */
export interface Pause {
  type: 'paused';
  callId: string;
  budget: number | null;
  modelCalls: number;
  timeLeftMs: number | null;
  usage?: Usage;
  /** The host had resumed it below a parent that was not at work. */
  alone?: true;
}

/** How much of a transcript its model is no longer sent. Sizes are in characters, and leave out the task. */
export interface Shortening {
  /** How much is taken away, from the oldest message on. */
  saved: number;
  /** What was left then. This much is always sent, even if a runner's hooks shrink the transcript. */
  room: number;
  /** What the host's `shorten` made of the oldest messages, and how many those are. */
  summary: string;
  summarised: number;
  /** The children whose results were left out before the model had read them. */
  unread?: string[];
}

/** One step of one thread. A record is written once and never changed. */
export interface StoredRecord {
  format: typeof STORE_FORMAT;
  thread: string;
  /** Counts from 0 in each thread. Writes overlap, so a crash can leave a gap. */
  sequence: number;
  parent: string | null;
  agent: string;
  /** The sequence numbers, from the first up to but not including the second, that were known to be stored. */
  confirmed?: [number, number];
  /** An earlier release set this once a thread had stopped waiting for the store, and ran tools all the same. */
  lagging?: boolean;
  /** Whether the thread has work under way. Of its records that say, the one with the highest sequence counts. */
  unfinished?: boolean;
  entry: Entry;
}

export interface Damage {
  /** Null when no readable record says whose it is. */
  thread: string | null;
  sequence: number;
  message: string;
}

export interface Stored {
  records: StoredRecord[];
  damaged: Damage[];
}

const REFUSALS = {
  owned: 'is already open, and its owner is alive',
  lost: 'was taken over by another owner',
  conflict: 'holds a different record at that place, so another owner has written to it',
};

/** The conversation is somebody else's. Unlike any other failure of a write, trying again cannot help. */
export class OwnershipError extends Error {
  override readonly name = 'OwnershipError';
  readonly conversationId: string;
  readonly reason: keyof typeof REFUSALS;

  constructor(conversationId: string, reason: keyof typeof REFUSALS) {
    super(`The conversation ${conversationId} ${REFUSALS[reason]}.`);
    this.conversationId = conversationId;
    this.reason = reason;
  }
}

/** One host's way to its conversations. With only `write` and `read`, keeping to one owner is the host's job. */
export interface Store {
  /**
   * Ends once the record would survive a crash. A write that failed may still have landed, so the same record
   * may come again. Another one with its thread and sequence is a `conflict`. After a takeover, all are `lost`,
   * and so is one whose answer waited through the takeover: a write that ends means "still the owner".
   */
  write(conversationId: string, record: StoredRecord): void | PromiseLike<void>;
  /** Everything written for a conversation, in any order. Given a thread, it may leave out the others. */
  read(conversationId: string, thread?: string): Stored | PromiseLike<Stored>;
  /**
   * Makes this host the owner until `release`, or is refused as `owned`. It may take some seconds to learn
   * that the last owner is dead or frozen. `onLost` is called if the store finds that another has taken over.
   */
  claim?(conversationId: string, onLost?: () => void): void | PromiseLike<void>;
  /** The conversation has closed: give up its claim, even a lost one, and free what is held in memory for it. */
  release?(conversationId: string): void | PromiseLike<void>;
  /** The conversations, owned or not, that have a thread whose records say that it is `unfinished`. */
  unfinished?(): string[] | PromiseLike<string[]>;
}

/** Keeps a conversation's records until it closes. */
export function memoryStore(): Required<Store> {
  /** By conversation, thread and sequence. */
  const conversations = new Map<string, Map<string, StoredRecord[]>>();
  const claimed = new Set<string>();
  const isUnfinished = (records: StoredRecord[]): boolean | undefined =>
    records.findLast((record) => record?.unfinished !== undefined)?.unfinished;

  return {
    write(conversationId, record) {
      const threads = conversations.get(conversationId) ?? new Map<string, StoredRecord[]>();
      const records = threads.get(record.thread) ?? [];
      const earlier = records[record.sequence];
      if (earlier && JSON.stringify(earlier) !== JSON.stringify(record))
        throw new OwnershipError(conversationId, 'conflict');
      records[record.sequence] = record;
      conversations.set(conversationId, threads.set(record.thread, records));
    },
    read(conversationId, thread) {
      const threads = conversations.get(conversationId);
      const wanted = thread === undefined ? [...(threads?.values() ?? [])] : [threads?.get(thread) ?? []];
      return { records: wanted.flat(), damaged: [] };
    },
    claim(conversationId) {
      if (claimed.has(conversationId)) throw new OwnershipError(conversationId, 'owned');
      claimed.add(conversationId);
    },
    release(conversationId) {
      claimed.delete(conversationId);
      conversations.delete(conversationId);
    },
    unfinished: () =>
      [...conversations].filter(([, threads]) => [...threads.values()].some(isUnfinished)).map(([id]) => id),
  };
}
