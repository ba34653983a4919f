import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from './input-error.ts';

export const MEBIBYTE = 2 ** 20;

export function unreadable(path: string, error: unknown): InputError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new InputError(
    path,
    undefined,
    `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`,
  );
}

const chunk = Buffer.allocUnsafe(MEBIBYTE);

/** Reads by the chunk, since a pipe does not tell its size. Stops once it is past `mostBytes`. */
function readBytes(file: string, mostBytes: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0, size = 1; size > 0 && total <= mostBytes; total += size) {
      size = readSync(descriptor, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a UTF-8 file, without its byte-order mark. */
export function readText(file: string, mostBytes: number): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(file, mostBytes);
  } catch (error) {
    throw unreadable(file, error);
  }
  if (bytes.length > mostBytes) {
    throw new InputError(file, undefined, `is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`);
  }
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return text;
  const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
  throw new InputError(file, line, 'holds bytes that are not UTF-8. Save the file as UTF-8.');
}
