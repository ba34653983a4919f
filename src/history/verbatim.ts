import type { CoreEvent } from '../core/ports/events.ts';
import type { Message, ToolCall, ToolSpec, Whereabouts } from '../core/ports/model.ts';
import type { ChildSummary } from '../core/results.ts';
import type { Moment } from './history.ts';

export interface Thrown {
  name: string;
  message: string;
  outcome?: string;
  reason?: string;
}

/** Something that a host asked for at a time when it must be refused. */
export interface Mistake {
  what:
    | 'open while open'
    | 'open when drained'
    | 'prompt in a round'
    | 'prompt when stopped'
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
      drop?: number;
      messages?: readonly unknown[];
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
  /** What `unfinished` gave just before it opened the conversation. */
  unfinished?: string[];
  mistakes: Mistake[];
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
  /** Only under a context window, where none is long. */
  messages?: readonly Message[];
  /** Only if the core called the model directly. */
  whereabouts?: Partial<Whereabouts>;
  /** The `native` of the last turn that it held. */
  echoed: unknown;
  calls: readonly ToolCall[];
  /** Its reply had the model call's id for a `native`. */
  isSigned?: true;
}

/** What the core said and wrote, word for word. Only its contract reads this, and no fingerprint covers it. */
export interface Verbatim {
  hosts: Host[];
  /** By model call id. */
  exchanges: Exchange[];
}

export const newHost = (): Host => ({
  events: [],
  written: [],
  found: [],
  lastEvents: [],
  mistakes: [],
  failedOpens: [],
  claimed: false,
  released: null,
  fenced: false,
});
