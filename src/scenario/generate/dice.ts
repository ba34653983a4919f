import fc from 'fast-check';

const FACES = 2 ** 16;

/** Enough for the largest scenario. One that ran out would get the dull choice from then on. */
const ROLLS = 320;

/**
 * Every choice in a scenario is a roll, and zero is the dull one. fast-check shrinks the rolls towards
 * zero, which takes out faults, calls and turns. Deep nests of arbitraries would cost more than the run.
 */
export const rolls: fc.Arbitrary<number[]> = fc.noBias(
  fc.array(fc.nat(FACES - 1), { minLength: ROLLS, maxLength: ROLLS }),
);

export class Dice {
  private readonly rolled: number[];
  private used = 0;

  constructor(rolled: number[]) {
    this.rolled = rolled;
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(((this.rolled[this.used++] ?? 0) * (most - least + 1)) / FACES);
  }

  chance(percent: number): boolean {
    return this.between(1, 100) > 100 - percent;
  }

  pick<const T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  times<T>(least: number, most: number, make: (index: number) => T): T[] {
    const made: T[] = [];
    for (let count = this.between(least, most); made.length < count; ) made.push(make(made.length));
    return made;
  }
}
