import type { Operation } from './history.ts';

/** A record that the store no longer has as it was written. */
export interface Flaw {
  /** Whose it is. Null for the top agent's. */
  child: number | null;
  sequence: number;
  /** A `corrupt` or `malformed` record keeps its place. A `nameless` one is still there, but has lost its place. */
  fault: 'corrupt' | 'missing' | 'malformed' | 'nameless';
  /** Neither it nor any later record of its thread is in its place, so no gap shows that it was ever there. */
  isTraceless?: boolean;
}

/** A claim or a read that met with trouble, or that ended a host's trouble in opening. The others are not recorded. */
export interface Read extends Operation {
  /** A host claims and reads the conversation as it opens it, and reads a child to resume it. */
  of: 'claim' | 'conversation' | 'child';
  child: number | null;
  /** How many hosts came before the one that asked. */
  host: number;
  fault?: 'hang' | 'error' | 'garbled' | 'newer';
  /** Those among the records that it gave. */
  flaws: Flaw[];
}
