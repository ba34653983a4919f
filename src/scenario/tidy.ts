import { InputError, shown } from './input-error.ts';
import { scenarioFile } from './schema.ts';
import { lineAt } from './yaml/lines.ts';

const MARKDOWN_FENCE = /^```\w*$/gm;

const FIRST_CONTENT = /^(?![ \t]*(?:#|$))/m;

/** A line of prose, which YAML would refuse. An indented line below would make it a key that lost its colon. */
const TITLE = /^[\p{L}\p{N}][^\r\n:{}[\]]*(?:\r?\n[=-]{4,})?(?=[\r\n]+(?:[^\s-]|---))/u;

/** A file as people save it, made into what YAML wants, with every line where it was. */
export function tidy(source: string, file: string): string {
  const unfenced = source.replace(/^\ufeff/, '').replace(MARKDOWN_FENCE, '');
  const text = /\.json$/i.test(file) ? unfenced.replace(/^[ \t]*\/\/.*/gm, '') : unfenced;
  const start = Math.max(0, text.search(FIRST_CONTENT));
  const rest = text.slice(start).replace(TITLE, (title) => {
    const [firstWord = ''] = title.split(/[\s=]/, 1);
    if (!Object.hasOwn(scenarioFile.shape, firstWord)) return title.replace(/.+/g, '');
    const cause = `${shown(firstWord)} needs a colon after it. If this line is a title, put "#" before it.`;
    throw new InputError(file, lineAt(text, start), cause);
  });
  return text.slice(0, start) + rest;
}
