export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Derives an unrelated 32-bit seed from a seed, which may be any safe integer, and a number. */
export function deriveSeed(seed: number, number: number): number {
  return scramble(scramble(scramble(seed / 2 ** 32) ^ seed) + Math.imul(number + 1, 0x9e3779b9)) >>> 0;
}

/** SplitMix32. Every run makes two of these, so seeding has to cost nothing. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)] as T;
  }

  /** Every order of magnitude between the bounds is equally likely. */
  logUniform(low: number, high: number): number {
    return low * Math.exp(this.fraction() * Math.log(high / low));
  }
}
