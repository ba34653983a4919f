import nodeCrypto from 'node:crypto';
import { active } from '../active.ts';
import type { Random } from '../random.ts';
import { patch, type Undo } from './patch.ts';

const { webcrypto } = nodeCrypto;
const real = {
  random: Math.random,
  randomUUID: nodeCrypto.randomUUID,
  randomBytes: nodeCrypto.randomBytes,
  randomFillSync: nodeCrypto.randomFillSync,
  randomInt: nodeCrypto.randomInt as (...args: unknown[]) => number,
  getRandomValues: webcrypto.getRandomValues.bind(webcrypto) as (view: ArrayBufferView) => unknown,
};

function overwrite(target: ArrayBufferView | ArrayBuffer, offset = 0, size?: number): void {
  const random = active.progress?.random;
  if (!random) return;
  const bytes = ArrayBuffer.isView(target)
    ? new Uint8Array(target.buffer, target.byteOffset, target.byteLength)
    : new Uint8Array(target);
  const width = (target as Uint8Array).BYTES_PER_ELEMENT ?? 1;
  const end = size === undefined ? bytes.length : (offset + size) * width;
  for (let index = offset * width; index < end; index++) bytes[index] = random.below(256);
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function uuid(random: Random): string {
  const hex = (bits: number) => `${HEX_BYTES[bits >> 8]}${HEX_BYTES[bits & 255]}`;
  const any = () => hex(random.below(0x10000));
  const version = hex(0x4000 + random.below(0x1000));
  const variant = hex(0x8000 + random.below(0x4000));
  return `${any()}${any()}-${any()}-${version}-${variant}-${any()}${any()}${any()}`;
}

const mathRandom = () => (active.progress ? active.progress.random.fraction() : real.random());

const randomUUID = (options?: nodeCrypto.RandomUUIDOptions) =>
  active.progress ? uuid(active.progress.random) : real.randomUUID(options);

// Each of the rest calls the real function first, which checks the arguments as only Node can.

function getRandomValues(view: ArrayBufferView): ArrayBufferView {
  real.getRandomValues(view);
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
