import type { Call } from '../../history/history.ts';
import { lettersOf } from '../../support/letters.ts';
import { asText, mark, STOCK_ANSWER, STOCK_TASK } from '../markers.ts';
import { inParagraphs } from '../padding.ts';
import type { ProviderRequest } from '../target.ts';

const openingOf = (id: number): string => `${mark('task', id)} ${STOCK_TASK}`;

const detailsOf = (id: number, size = 0): string => inParagraphs(size - openingOf(id).length);

/** What the model asks of a child. */
export const taskOf = (id: number, size?: number): string => openingOf(id) + detailsOf(id, size);

/** The opening is left out, since a target may put it elsewhere as a title. */
export const holdsTask = (value: unknown, id: number, size: number): boolean =>
  lettersOf(asText(value)).includes(lettersOf(detailsOf(id, size)));

/** Whether a child's first request has neither the whole of a long task, nor what a model made of it. */
export function cutsTask({ id, taskSize }: Call, { instructions, messages }: ProviderRequest): boolean {
  if (!taskSize) return false;
  const text = [instructions, ...messages.map((message) => message.text)].join('\n');
  return !holdsTask(text, id, taskSize) && !text.includes(`${mark('task', id)} ${STOCK_ANSWER}`);
}
