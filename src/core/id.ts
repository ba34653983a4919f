import { randomUUID } from 'node:crypto';

/** Node joins a UUID from pieces, and V8 keeps all of them, at ten times the size, until the string is copied. */
export const mintId = (): string => randomUUID().toLowerCase();
