import { hash } from 'node:crypto';
import type { History } from './history.ts';

/** What a run was given, and how it was made and judged. Everything else is what happened in it. */
const ABOUT_THE_RUN: ReadonlySet<string> = new Set<keyof History>([
  'limits',
  'scenarioLimits',
  'host',
  'agents',
  'target',
  'probes',
  'verbatim',
  'ties',
  'missed',
  'unsupported',
  'inconclusive',
  'capped',
]);

/**
 * A target's own words and ids count only if it promises them. Elsewhere a counter may run on from run to run,
 * and take the sizes with it.
 */
const OWN_WORDS = [
  'text',
  'ids',
  'callId',
  'childId',
  'children',
  'inputTokens',
  'outputTokens',
  'resultChars',
];

/** A number for each field's name, or 0 for one that is left out. */
class Codes extends Map<string, number> {
  of(field: string): number {
    let code = this.get(field);
    if (code === undefined) {
      code = hash('sha256', field, 'buffer').readInt32LE() | 1;
      this.set(field, code);
    }
    return code;
  }
}

const exactCodes = new Codes();
const looseCodes = new Codes(OWN_WORDS.map((field) => [field, 0]));

const LONGEST_TEXT = 1 << 16;

/** Numbers and names are stirred into two words, which takes a fraction of the time of writing them out. */
class Digest {
  private readonly words = new Int32Array(2);
  private readonly codes: Codes;
  private text = '';

  constructor(codes: Codes) {
    this.codes = codes;
  }

  /** A field that is absent, null, false or empty says nothing, so a new one changes only the runs that have it. */
  add(code: number, value: unknown): void {
    if (code === 0 || value === undefined || value === null || value === false) return;
    if (typeof value === 'object') return this.addParts(code, value);
    this.stir(code);
    if (value === true) return;
    if (typeof value === 'number' && (value | 0) === value) return this.stir(value);
    const text = String(value);
    this.stir(text.length);
    this.text += text;
    // The hash of a long text stands in for it, so that a large history needs no large text.
    if (this.text.length > LONGEST_TEXT) this.text = this.toString();
  }

  toString(): string {
    return hash('sha256', `${this.words[0]} ${this.words[1]} ${this.text}`);
  }

  private addParts(code: number, value: object): void {
    if (Array.isArray(value)) {
      for (const item of value) this.add(code, item);
      return;
    }
    this.stir(code);
    for (const field in value) {
      const inner = (value as Record<string, unknown>)[field];
      if (inner !== null && inner !== false) this.add(this.codes.of(field), inner);
    }
    this.stir(~code);
  }

  private stir(word: number): void {
    const { words } = this;
    const first = Math.imul((words[0] as number) ^ word, 0x85ebca6b);
    const second = Math.imul((words[1] as number) + word, 0xc2b2ae35);
    words[0] = (first ^ (first >>> 15)) + second;
    words[1] = second ^ (second >>> 13);
  }
}

/** The same in any process and time zone. It covers each field of a history that is not named above. */
export function fingerprint(history: History): string {
  const codes = history.target.contract ? exactCodes : looseCodes;
  const digest = new Digest(codes);
  for (const field in history)
    if (!ABOUT_THE_RUN.has(field)) digest.add(codes.of(field), history[field as keyof History]);
  return digest.toString().slice(0, 16);
}
