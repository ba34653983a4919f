/** Controls, line breaks, halves of characters, non-characters, and marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** One line of text, in which whatever could steer a terminal or break a document is spelt out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) =>
    char === '\n' ? '\\n' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printableLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(printable);
}

/** Prose as one line, however it was wrapped in its file. */
export const unwrapped = (text: string): string => text.trim().replace(/\s+/g, ' ');

export const clip = (text: string, chars: number): string =>
  text.length > chars ? `${text.slice(0, chars - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** `8,036`. `toLocaleString` would load locale data at start-up. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;
