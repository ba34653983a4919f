import { escapeText } from 'entities/escape';
import type { Result } from '../campaign/result.ts';
import { printable } from './text.ts';
import { verdictOf } from './verdict.ts';

/** The result as a page. */
export async function renderHtml(result: Result): Promise<string> {
  const { headline, setting } = verdictOf(result);
  return `<!doctype html><meta charset="utf-8"><title>Handback</title><h1>${escapeText(printable(`${headline} ${setting}`))}</h1>\n`;
}
