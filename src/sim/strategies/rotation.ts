import { deriveSeed, Random, scramble } from '../random.ts';
import type { RunOptions } from '../types.ts';
import { deadline } from './deadline.ts';
import { latency } from './latency.ts';
import { outage } from './outage.ts';
import { pct } from './pct.ts';
import { pileUp } from './pile-up.ts';
import { pos } from './pos.ts';
import { replay } from './replay.ts';
import type { Agenda, Policy, Profile, Search, Strategy } from './strategy.ts';
import { DelaySweep } from './sweep.ts';
import { ties } from './ties.ts';
import { uniform } from './uniform.ts';

/** `share` is what a strategy gets of a guided search for as long as it keeps finding new orders. */
export const ROTATION: { strategy: (search: Search) => Strategy; share: number }[] = [
  { strategy: ties, share: 0.5 },
  { strategy: uniform, share: 9 },
  { strategy: deadline, share: 7.5 },
  { strategy: (search) => pct(search, 1), share: 0.5 },
  { strategy: latency, share: 1 },
  { strategy: (search) => pct(search, 2), share: 1 },
  { strategy: pos, share: 1 },
  { strategy: outage, share: 2.5 },
  { strategy: (search) => pct(search, 3), share: 0.5 },
  { strategy: pileUp, share: 3 },
];

/** Where nothing is known of the body, each run guesses its size anew. */
function guessProfile(random: Random): Profile {
  return {
    operations: Math.round(random.logUniform(4, 64)),
    timers: random.below(3),
    timeouts: 1,
    spareSteps: 0,
    operationsOf: (task) => (task.priority ||= Math.round(random.logUniform(1, 12))),
    timerAfter: () => 0,
    setsTimer: () => false,
  };
}

/** Immediates, whose length is 0, stay first in, first out. */
function randomTimerTie(random: Random): Policy['timerTie'] {
  const salt = random.below(2 ** 30);
  return (ms) => (ms === 0 ? 0 : ((scramble(ms ^ salt) >>> 2) % 3) - 1);
}

export function choosePolicy(agenda: Agenda, { seed, search, plan, profile }: RunOptions): Policy {
  if (search === undefined) return replay(agenda, plan);
  const random = new Random(deriveSeed(seed, search + 1));
  const sweep = new DelaySweep(Math.floor(search / ROTATION.length), random);
  const { strategy } = ROTATION[search % ROTATION.length] as (typeof ROTATION)[number];
  const { began, beforeStep } = strategy({ agenda, random, sweep, profile: profile ?? guessProfile(random) });
  return { began, beforeStep, timerTie: randomTimerTie(random) };
}
