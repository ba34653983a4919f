import nodeTimers from 'node:timers';
import nodeTimerPromises from 'node:timers/promises';
import { active, EPOCH_MS } from './active.ts';
import type { Driver } from './engine.ts';
import { DEFAULT_TASK } from './events.ts';
import { FakeTimers } from './globals/fake-timers.ts';
import { waitForFiles } from './globals/files.ts';
import { waitForImports } from './globals/imports.ts';
import { patch, type Undo } from './globals/patch.ts';
import { timerPromises } from './globals/timer-promises.ts';
import { realTimers, timers } from './globals/timers.ts';
import { Context, madeAsyncResources } from './leaks.ts';
import { choosePolicy } from './strategies/rotation.ts';
import type { Scheduler } from './types.ts';
import { VirtualClock } from './virtual-clock.ts';

const STEPS_PER_TURN = 256;
/** Another errand is likely to come soon, and the rest of its turn would be wasted. */
const STEPS_AFTER_ERRAND = 6;
const realNow = Date.now;

let job: { timeline: VirtualClock; begin: (() => void) | undefined; finish(): void } | undefined;
let queued = false;
let stepped: (() => void) | undefined;

/** Real timers do not fire during a turn, which slow code can stretch to seconds, so a watchdog listens here. */
export function onEveryStep(listener: () => void): void {
  stepped = listener;
}

/**
 * Each step is a real immediate. Between two of them Node drains ticks and microtasks to any depth and
 * reports unhandled rejections. They are queued together, so no other code runs until `endTurn`.
 */
function queueTurn(steps = STEPS_PER_TURN): void {
  queued = true;
  for (let count = 0; count < steps; count++) realTimers.setImmediate(step);
  realTimers.setImmediate(endTurn);
}

function step(): void {
  if (!job || job.timeline.waitsForErrand) return;
  stepped?.();
  const { timeline, begin } = job;
  if (!active.timeline) enter(timeline);
  if (begin) {
    job.begin = undefined;
    begin();
  } else if (timeline.errands?.deliver()) {
    // They come first, even after the end, or a stream that outlives the run would wait for ever.
  } else if (timeline.progress.end) {
    leave();
    job.finish();
    job = undefined;
  } else timeline.step();
}

function endTurn(): void {
  leave();
  active.inBatch = queued = false;
  if (job?.timeline.waitsForErrand)
    void job.timeline.errands?.runNext(job.timeline.progress).then(() => queueTurn(STEPS_AFTER_ERRAND));
  else if (job) queueTurn();
}

function enter(timeline: VirtualClock): void {
  active.timeline = timeline;
  active.progress = timeline.progress;
  active.inBatch = true;
  madeAsyncResources();
}

function leave(): void {
  if (!active.timeline) return;
  if (madeAsyncResources()) active.timeline.progress.mayHaveLeaked = true;
  active.timeline = active.progress = undefined;
}

/** Its methods are closures, so that a body can pass them around. */
class TimelineScheduler implements Scheduler {
  readonly #timeline: VirtualClock;

  constructor(timeline: VirtualClock) {
    this.#timeline = timeline;
  }

  get now(): number {
    return this.#timeline.now;
  }

  delay: Scheduler['delay'] = (typicalMs, task = DEFAULT_TASK) =>
    new Promise((resolve) => this.#timeline.start(typicalMs, task, undefined, resolve));
  start: Scheduler['start'] = (typicalMs, task, key, done) =>
    this.#timeline.start(typicalMs, task, key, done);
  tick: Scheduler['tick'] = (ms, fire) => this.#timeline.tick(ms, fire);
  idle: Scheduler['idle'] = () => this.#timeline.progress.idle();
  giveUp: Scheduler['giveUp'] = () => this.#timeline.progress.giveUp();
}

export function installPump(undo: Undo): Driver {
  const clock = FakeTimers.install({ now: EPOCH_MS, toFake: ['Date', 'performance', 'hrtime', 'Intl'] });
  undo.push(() => clock.uninstall());
  Object.defineProperty(clock, 'now', {
    get: () => (active.timeline ? EPOCH_MS + active.timeline.now : realNow()),
  });
  patch(undo, globalThis, timers);
  patch(undo, nodeTimers, timers);
  patch(undo, nodeTimerPromises, timerPromises);
  waitForFiles(undo);
  waitForImports(undo);

  return (body, options, progress) =>
    new Promise((resolve) => {
      const timeline = new VirtualClock(progress, (agenda) => choosePolicy(agenda, options), options.observe);
      // The turn may have been queued by another caller.
      const context = new Context();
      job = {
        timeline,
        begin: () =>
          context.runInAsyncScope(() => progress.follow(() => body(new TimelineScheduler(timeline)))),
        finish: () => resolve(progress.result(timeline.now, timeline.ties, timeline.choices)),
      };
      if (!queued) queueTurn();
    });
}
