const LINE_CHARS = 50;

/** The longest padding so far. Each line has its own number, so a piece shows where it was taken from. */
let lines = '';

/** Letters that mean nothing to any reader of results, wherever they are cut. */
function padding(chars: number): string {
  while (lines.length < chars) lines += ` ${lines.length / LINE_CHARS} `.padEnd(LINE_CHARS, 'xxxxxxx ');
  return lines.slice(0, Math.max(0, chars));
}

/** A text and its ending, with enough between them to make up a size. */
export const padded = (text: string, size = 0, ending = ''): string =>
  text + padding(size - text.length - ending.length) + ending;

/** Padding in which each line is a paragraph. */
export const inParagraphs = (chars: number): string =>
  padding(chars)
    .replace(/(?:^|.) (?=\d)/g, '\n\n')
    .slice(0, chars);

export const withoutPadding = (text: string): string => text.replace(/\b[x\d][x\d ]*\b/g, '');
