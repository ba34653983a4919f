import nodeCrypto from 'node:crypto';
import { active } from '../active.ts';
import type { Random } from '../random.ts';
import { patch, type Undo } from './patch.ts';

const MOST_RANDOM_BYTES = 65_536;

const { webcrypto } = nodeCrypto;
const real = {
  random: Math.random,
  randomUUID: nodeCrypto.randomUUID,
  randomBytes: nodeCrypto.randomBytes,
  randomFillSync: nodeCrypto.randomFillSync,
  randomInt: nodeCrypto.randomInt as (...args: unknown[]) => number,
  getRandomValues: webcrypto.getRandomValues.bind(webcrypto) as (view: ArrayBufferView) => unknown,
};

function bytesOf(target: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (target instanceof Uint8Array) return target;
  return ArrayBuffer.isView(target)
    ? new Uint8Array(target.buffer, target.byteOffset, target.byteLength)
    : new Uint8Array(target);
}

function overwrite(target: ArrayBufferView | ArrayBuffer, offset = 0, size?: number): void {
  const random = active.progress?.random;
  if (!random) return;
  const bytes = bytesOf(target);
  const width = (target as Uint8Array).BYTES_PER_ELEMENT ?? 1;
  const end = size === undefined ? bytes.length : (offset + size) * width;
  for (let index = offset * width; index < end; index++) bytes[index] = random.below(256);
}

const HEX_DIGITS = Buffer.from('0123456789abcdef');
const UUID_PATTERN = Buffer.from('xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx');
const [ANY, VARIANT] = Buffer.from('xy');
const uuidText = Buffer.from(UUID_PATTERN);

function uuid(random: Random): string {
  for (let index = 0; index < uuidText.length; index++) {
    const place = UUID_PATTERN[index];
    if (place === ANY) uuidText[index] = HEX_DIGITS[random.below(16)] as number;
    else if (place === VARIANT) uuidText[index] = HEX_DIGITS[8 + random.below(4)] as number;
  }
  return uuidText.toString('latin1');
}

const mathRandom = () => (active.progress ? active.progress.random.fraction() : real.random());

const randomUUID = (options?: nodeCrypto.RandomUUIDOptions) =>
  active.progress ? uuid(active.progress.random) : real.randomUUID(options);

// Each of the rest calls the real function first, which checks the arguments as only Node can.

function getRandomValues(view: ArrayBufferView): ArrayBufferView {
  // LangChain makes thousands of ids this way, and a few bytes need no checking.
  const isPlain = active.progress && view instanceof Uint8Array && view.length <= MOST_RANDOM_BYTES;
  if (!isPlain) real.getRandomValues(view);
  overwrite(view);
  return view;
}

function randomFillSync(view: NodeJS.ArrayBufferView, offset?: number, size?: number): ArrayBufferView {
  real.randomFillSync(view, offset, size);
  overwrite(view, offset, size);
  return view;
}

function randomBytes(size: number, callback?: (error: Error | null, bytes: Buffer) => void) {
  if (callback && !active.progress) return real.randomBytes(size, callback);
  const bytes = real.randomBytes(size);
  overwrite(bytes);
  return callback ? process.nextTick(callback, null, bytes) : bytes;
}

function randomInt(...args: unknown[]) {
  if (!active.progress) return real.randomInt(...args);
  const callback = args.find((arg) => typeof arg === 'function');
  const bounds = args.filter((arg) => arg !== callback) as number[];
  real.randomInt(...bounds);
  const [max = 0, min = 0] = bounds.reverse();
  const value = min + active.progress.random.below(max - min);
  return callback ? process.nextTick(callback, undefined, value) : value;
}

export function seedRandomness(undo: Undo): void {
  patch(undo, Math, { random: mathRandom });
  // The `getRandomValues` of node:crypto cannot be replaced, but it calls this one.
  patch(undo, webcrypto, { randomUUID, getRandomValues });
  patch(undo, nodeCrypto, { randomUUID, randomBytes, randomFillSync, randomInt });
}
