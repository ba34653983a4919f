import { LIMITS } from './limits.js';

export type Outcome = { status: 'completed'; report: string } | { status: 'failed'; error: string };

export function clip(text: string): string {
  if (text.length <= LIMITS.maxResultChars) return text;
  const note = `\n[Truncated: the full text has ${text.length} characters.]`;
  return text.slice(0, LIMITS.maxResultChars - note.length) + note;
}

export function failure(error: unknown): Outcome {
  return { status: 'failed', error: error instanceof Error ? error.message : JSON.stringify(error) };
}
