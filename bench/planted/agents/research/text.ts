import { LIMITS } from './limits.js';

/** Keeps the start of a long text, and says that it did. */
export function clip(text: string): string {
  if (text.length <= LIMITS.resultChars) return text;
  const note = `\n[Truncated. The whole text has ${text.length} characters.]`;
  return text.slice(0, LIMITS.resultChars - note.length) + note;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
