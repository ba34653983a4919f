import { limits } from './limits.js';

const CUT_NOTE = '\n[truncated]';

export function clip(text: string): string {
  if (text.length <= limits.maxResultChars) return text;
  return text.slice(0, limits.maxResultChars - CUT_NOTE.length) + CUT_NOTE;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
