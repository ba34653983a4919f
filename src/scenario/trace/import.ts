import { InputError } from '../input-error.ts';

export interface ImportOptions {
  /** Picks one trace out of many. */
  traceId?: string;
}

/** The YAML text of a scenario that replays the trace in `file`. Synchronous. Throws an `InputError`. */
export function importTrace(file: string, _options: ImportOptions = {}): string {
  throw new InputError(file, undefined, 'this build cannot read traces.');
}
