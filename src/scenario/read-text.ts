import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from './input-error.ts';
import { lineAt } from './yaml/lines.ts';

export const MEBIBYTE = 2 ** 20;
export const NOT_UTF8 = 'holds bytes that are not UTF-8. Save the file as UTF-8 text.';

/** Turns a failure of the file system into a message about `path`. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      path,
      undefined,
      `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`,
    );
  }
}

const scratch = Buffer.allocUnsafe(MEBIBYTE);

/** The bytes of a file, or of a pipe, whose size shows only as it is read. */
export function* readChunks(file: string, mostBytes: number): Generator<Buffer> {
  const descriptor = reading(file, () => openSync(file, 'r'));
  try {
    const { size: statedBytes } = fstatSync(descriptor);
    for (let total = 0; Math.max(total, statedBytes) <= mostBytes; ) {
      const size = reading(file, () => readSync(descriptor, scratch));
      if (size === 0) return;
      total += size;
      yield Buffer.from(scratch.subarray(0, size));
    }
    throw new InputError(file, undefined, `is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`);
  } finally {
    closeSync(descriptor);
  }
}

/** Without a byte-order mark. */
export function readText(file: string, mostBytes: number): string {
  const bytes = Buffer.concat([...readChunks(file, mostBytes)]);
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return text;
  throw new InputError(file, lineAt(text, text.indexOf('\ufffd')), NOT_UTF8);
}
