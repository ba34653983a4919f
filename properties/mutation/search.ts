import type { Subject } from './subject.ts';
import type { listTests, Test } from './suite.ts';

/** With this many groups, the mutants of one expression are in different ones, and do not hide each other. */
const GROUPS = { code: 12, constants: 5 };

const NEAR = { mutants: 100, tests: 4 };

export interface Kill {
  test: Test;
  failure: string;
}

const deal = (mutants: number[], groups: number): number[][] =>
  Array.from({ length: groups }, (_, group) => mutants.filter((_, index) => index % groups === group));

/**
 * Finds tests that fail with one mutant on. A survivor has to meet every test, and by itself it would cost as
 * much as a hundred together do. So all but the easy kills are looked for in groups.
 */
export class Search {
  readonly kills = new Map<number, Kill>();
  private readonly subject: Subject;
  private readonly suite: ReturnType<typeof listTests>;
  /** Neighbours tend to fall to the same test, so the latest killers go first. */
  private latest: Test[] = [];

  constructor(subject: Subject, suite: Search['suite']) {
    this.subject = subject;
    this.suite = suite;
  }

  async tryAlone(mutant: number, test: Test): Promise<boolean> {
    const failure = await this.subject.ownFailure(mutant, test);
    if (failure) this.kills.set(mutant, { test, failure });
    return Boolean(failure);
  }

  /** Tries a mutant on a few generated cases that reach it. */
  async tryBriefly(mutant: number): Promise<void> {
    const reaching = (tests: Test[]): Test[] => [
      ...tests
        .values()
        .filter((test) => this.subject.reaches(test, mutant))
        .take(2),
    ];
    for (const test of new Set([...reaching(this.latest), ...reaching(this.suite.generated)])) {
      if (!(await this.tryAlone(mutant, test))) continue;
      this.latest = [...new Set([test, ...this.latest])].slice(0, 20);
      return;
    }
  }

  /** In a group, one mutant can hide another. So each survivor also meets, alone, the killers of those nearest to it. */
  async tryNearKillers(mutants: number[]): Promise<void> {
    const { subject, kills } = this;
    for (const mutant of mutants) {
      if (kills.has(mutant)) continue;
      const near = new Set<Test>();
      for (let distance = 1; distance <= NEAR.mutants && near.size < NEAR.tests; distance++)
        for (const kill of [kills.get(mutant - distance), kills.get(mutant + distance)])
          if (kill && subject.reaches(kill.test, mutant)) near.add(kill.test);
      for (const test of near) if (await this.tryAlone(mutant, test)) break;
    }
  }

  /** Tries those that are still alive in groups. */
  async tryInGroups(mutants: number[], afterGroup: () => void): Promise<void> {
    const { subject, kills } = this;
    const { written, generated, framed } = this.suite;
    const alive = mutants.filter((mutant) => !kills.has(mutant));
    const { code = [], constants = [] } = Object.groupBy(alive, (mutant) =>
      subject.runsAtLoad(mutant) ? 'constants' : 'code',
    );
    const groups = [...deal(code, GROUPS.code), ...deal(constants, GROUPS.constants)].map(
      (each) => new Set(each),
    );
    const files = written.toSorted((a, b) => subject.stepsOf(a) - subject.stepsOf(b));
    const rest = generated.slice(100);
    for (const tests of [[...generated.slice(0, 100), ...files], framed, rest]) {
      // Those that fail only beside another mutant make a further group.
      let clashing = new Set<number>();
      for (const [index, group] of groups.entries()) {
        // The rest are many and much alike, so each group meets every second one.
        const own = tests === rest ? rest.filter((_, place) => (place + index) % 2 === 0) : tests;
        for (const test of own)
          for (const mutant of await this.weed(group, test, tests !== rest)) clashing.add(mutant);
        afterGroup();
        if (index < groups.length - 1 || clashing.size === 0) continue;
        const parts = Object.groupBy(clashing, (mutant) => String(subject.runsAtLoad(mutant)));
        for (const part of Object.values(parts))
          groups.push(
            ...deal(
              part.sort((a, b) => a - b),
              Math.ceil(part.length / 60),
            ).map((each) => new Set(each)),
          );
        clashing = new Set();
      }
    }
  }

  /**
   * Takes mutants out of a group until it passes the test. Gives those of them that pass it alone. If `isThorough`,
   * those whose code the others have kept from running then meet the test again.
   */
  private async weed(
    group: Set<number>,
    test: Test,
    isThorough: boolean,
    among = [...group],
  ): Promise<number[]> {
    const { subject } = this;
    const suspects = among.filter((mutant) => subject.reaches(test, mutant));
    const clashing: number[] = [];
    /** So many of the suspects are known to pass together. */
    let passing = 0;
    while (passing < suspects.length && (await subject.failure(suspects, test))) {
      for (let failing = suspects.length; failing - passing > 1; ) {
        const middle = (passing + failing) >> 1;
        if (await subject.failure(suspects.slice(0, middle), test)) failing = middle;
        else passing = middle;
      }
      const [culprit] = suspects.splice(passing, 1);
      group.delete(culprit);
      if (!(await this.tryAlone(culprit, test))) clashing.push(culprit);
    }
    const hidden = isThorough ? suspects.filter((mutant) => !subject.hasJustRun(mutant)) : [];
    if (hidden.length === 0 || hidden.length === suspects.length) return clashing;
    return clashing.concat(await this.weed(group, test, true, hidden));
  }
}
