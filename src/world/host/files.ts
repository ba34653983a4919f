import type { PromptFile } from '../../core/ports/files.ts';
import type { Attachment } from '../../core/ports/model.ts';
import type { ScriptedFile } from '../../scenario/plugins.ts';
import type { Stage } from '../stage.ts';

/** A round's files as its host gives them. The history gets them as a provider should. */
export function attach({ history }: Stage, round: number, scripted: readonly ScriptedFile[]): PromptFile[] {
  const attached: Attachment[] = [];
  const given = scripted.map(({ form = 'bytes', ...named }, index): PromptFile => {
    const bytes = Buffer.from(`File ${index + 1} of round ${round + 1}`);
    const url = `https://files.example/${round}/${index}`;
    const file = form === 'url' ? { ...named, url } : { ...named, data: bytes.toString('base64') };
    attached.push(file);
    return form === 'bytes' ? { ...named, data: new Uint8Array(bytes) } : { ...file };
  });
  if (history.verbatim) history.verbatim.files = { ...history.verbatim.files, [round]: attached };
  return given;
}
