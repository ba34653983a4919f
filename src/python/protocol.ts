import type { Cast, Conduct } from '../targets/own-agents.ts';
import type { World } from '../world/target.ts';

// The messages of docs/protocol.md.

export const PROTOCOL = 1;

export interface Hello
  extends Pick<Conduct, 'promises' | 'handles' | 'strict' | 'background'>,
    Pick<Cast, 'name' | 'lacks' | 'subAgents'> {
  type: 'hello';
  protocol: number;
  runtime: string;
  tools: string[];
  claims: boolean;
  rawAnswers: boolean;
}

export type Bytes =
  { type: 'data'; connection: number; data: string } | { type: 'close'; connection: number };

export type DriverEvent =
  | ({ type: 'begin'; seed: number; streaming: boolean } & Pick<World, 'limits' | 'agents'>)
  | { type: 'prompt'; text: string }
  | { type: 'cancel' }
  | { type: 'result'; call: number; text: string; failed: boolean }
  | Bytes;

export interface Opened {
  type: 'open';
  connection: number;
  host: string;
  port: number;
  site: string;
}

export type TargetEvent =
  | Opened
  | Bytes
  | { type: 'tool'; call: number; input: string }
  | { type: 'abort'; call: number }
  | { type: 'answer'; text: string }
  | { type: 'failure'; error: string | null }
  | { type: 'unjudged'; cause: string };

/** Each message of the driver's, and its reply. */
export interface Exchanges {
  step: [
    { now: number; events: DriverEvent[] },
    { events: TargetEvent[]; deadline: number | null; daemonDeadline: number | null },
  ];
  claim: [{ output: unknown }, { claim?: ReturnType<NonNullable<Conduct['claim']>>; error?: string }];
  reset: [object, { clean: boolean }];
}
