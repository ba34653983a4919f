export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Keeps both ends, since a report often has its conclusion last. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const note = '\n[truncated]\n';
  const half = Math.floor((max - note.length) / 2);
  return text.slice(0, half) + note + text.slice(-half);
}
