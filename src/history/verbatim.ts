import type { CoreEvent } from '../core/ports/events.ts';
import type {
  AssistantMessage,
  Attachment,
  Message,
  ToolCall,
  ToolSpec,
  Whereabouts,
} from '../core/ports/model.ts';
import type { ChildSummary } from '../core/results.ts';
import type { Moment, Operation } from './history.ts';

export interface Thrown {
  name: string;
  message: string;
  outcome?: string;
  reason?: string;
  hasCause?: boolean;
}

/** Something that a host asked for at a time when it must be refused. */
export interface Mistake {
  what:
    | 'open while open'
    | 'open when drained'
    | 'prompt in a round'
    | 'prompt when stopped'
    | 'prompt when lost'
    | 'finish a round when lost'
    | `${'prompt' | 'resume'} when ${'drained' | 'closed'}`;
  at: Moment;
  error?: Thrown;
}

/** What the core's host could see when an event came, beside the event. */
export interface Seen {
  children?: ChildSummary[];
  /** The ids of the requests for approval that were pending. */
  pending?: string[];
  /** The request that the host was handed. */
  request?: Omit<Whereabouts, 'context'> & { id: string; chain: string[] };
  /** What `decide` returned each time that it was given the answer. */
  decided?: (boolean | undefined)[];
  /** What the prompt of the round that ended was rejected with. */
  error?: Thrown;
  /** The events of that round: all of them, and those that a subscription for its length was given. */
  counts?: { all: number; subscribed: number };
}

export interface Heard<Event = CoreEvent> extends Seen {
  /** It has the step of what came just before. */
  at: Moment;
  event: Event;
  /** The latest round. */
  round: number;
  /** The call that started the leg which it is about. */
  leg: number | null;
  /** The latest model call of that leg, or else of the top agent. */
  turn: number | null;
  /** The call that a request for approval is about. */
  call?: number;
}

/** One try to write a record. */
export interface Written {
  at: Moment;
  /** When its host was told that it was stored. */
  confirmed: Moment | null;
  record: {
    thread: string;
    sequence: number;
    parent: string | null;
    agent: string;
    confirmed?: [number, number];
    unfinished?: boolean;
    entry: {
      type: string;
      callId?: string;
      shown?: string | readonly string[];
      started?: boolean;
      outcome?: { status: string };
      drop?: number;
      /** Of a result: the number of its turn's record. */
      turn?: number;
      reply?: AssistantMessage;
      message?: Message;
      again?: true;
      timeLeftMs?: number | null;
      unread?: readonly string[];
      messages?: readonly Message[];
      callIds?: readonly string[];
    };
  };
}

/** One process of the target. */
export interface Host {
  events: Heard[];
  written: Written[];
  /** What the store held when it opened the conversation. A record that it could not read has its fault for a type. */
  found: Written['record'][];
  /** The types of the events that came once it was dead, deposed or shut down. */
  lastEvents: CoreEvent['type'][];
  /** The top agent's transcript, once it had opened the conversation and as it went away. */
  opened?: readonly Message[];
  left?: readonly Message[];
  openedMs?: number;
  /** What `unfinished` gave just before it opened the conversation. */
  unfinished?: string[];
  mistakes: Mistake[];
  /** The tool calls, and the answers by their model call, whose signal was aborted after they had succeeded. */
  abortedLate?: { call?: number; turn?: number }[];
  /** By the call that asked for it: the signal of each launch, as it stood when the host went away. */
  launchSignals?: { call: number; reason: Thrown | undefined }[];
  /** The records that it wrote as it closed, which no store got. */
  lastRecords: Written['record'][];
  /** Each time that `open` was rejected, and whether the host then still had its claim. */
  failedOpens: { at: Moment; message: string; heldClaim: boolean }[];
  claimed: boolean;
  released: Moment | null;
  /** The store told it that another host had taken over. */
  fenced: boolean;
}

/** One request to the model, and the calls of its reply. */
export interface Exchange {
  tools: readonly ToolSpec[];
  /** The user messages after its last turn. */
  fresh: readonly string[];
  /** Only under a context window, or where the scenario troubles the plug-ins. */
  messages?: readonly Message[];
  /** Only if the core called the model directly. */
  whereabouts?: Partial<Whereabouts>;
  /** Its signal was aborted before it was made. */
  wasAborted: boolean;
  /** The `native` of the last turn that it held. */
  echoed: unknown;
  calls: readonly ToolCall[];
  /** Its reply had the model call's id for a `native`. */
  isSigned?: true;
  /** The field that was wrong in its reply. */
  malformed?: string;
}

/** One call of the host's `shorten`. */
export interface Summary {
  operation: Operation;
  /** The model call that had been refused as too long. */
  refused: number;
  messages: readonly Message[];
  maxChars: number;
  text?: string;
}

/** What a runner with hooks was given or did. A `thread` is a child, or null for the top agent. */
export type HookStep = { at: Moment; thread: number | null } & (
  | {
      did: 'begin';
      messages: readonly Message[];
      values: Record<string, string>;
      above: number;
      budget: number | null;
    }
  /** A tool of its own put this in its result's `native`. */
  | { did: 'hide'; secret: string }
  /** With `isLate`, its work had been stopped. */
  | { did: 'revise'; before: readonly Message[]; messages: readonly Message[]; isLate: boolean }
  | { did: 'keep'; name: string; value: string }
);

/** What the core said and wrote, word for word. Only its contract reads this, and no fingerprint covers it. */
export interface Verbatim {
  hosts: Host[];
  /** The limits that the scenario set. The core filled in the others. */
  givenLimits: string[];
  /** By model call id. */
  exchanges: Exchange[];
  /** By round: the files of its prompt. */
  files?: Record<number, Attachment[]>;
  /** Only if the host has a `shorten`. */
  summaries?: Summary[];
  hooks?: HookStep[];
}

export const newHost = (): Host => ({
  events: [],
  written: [],
  found: [],
  lastEvents: [],
  lastRecords: [],
  mistakes: [],
  failedOpens: [],
  claimed: false,
  released: null,
  fenced: false,
});
