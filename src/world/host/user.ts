import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import type { PromptFile } from '../../core/ports/files.ts';
import { describeError } from '../../core/text.ts';
import type { Call, Interlude, Leg, Round, RoundOutcome } from '../../history/history.ts';
import type { ScenarioEvent } from '../../scenario/schema.ts';
import { asText, mark, markersIn } from '../markers.ts';
import { padded } from '../padding.ts';
import { recordCall } from '../provider/calls.ts';
import { isApology } from '../results/results.ts';
import type { Stage } from '../stage.ts';
import type { Running, World } from '../target.ts';
import { createWorld } from '../world.ts';
import { Disk } from './disk.ts';
import { attach } from './files.ts';
import { Process } from './process.ts';
import { tieTimers } from './timers.ts';

const userStop = Object.assign(new Error('The user pressed stop.'), { name: 'AbortError' });

/** A store gives a conversation to another host once its owner has been silent for this long. */
const TAKEOVER_MS = 5_000;

type Prompt = Pick<ScenarioEvent, 'size' | 'files'> & { woken?: true };

/** The user and the machines: they prompt, stop, crash, freeze and replace the target as the scenario says. */
export class User {
  process: Process;
  running: Running | undefined;
  readonly untieTimers: (() => void) | undefined;
  private readonly stage: Stage;
  private readonly connect: ((world: World) => void) | undefined;
  private readonly disk = new Disk();
  private current: { round: Round; controller: AbortController } | undefined;
  /** The prompts that wait for a round, each as the scenario gives it. */
  private readonly queued: Prompt[] = [{}];
  /** The drain that is under way. */
  private draining: Interlude | undefined;
  /** A stop came while the conversation was passing to the next host. It counts from when some host has heard it. */
  private owedStop: 'heard' | 'unheard' | undefined;
  /** The host's latest call to resume a child. */
  private resumed: Call | undefined;

  constructor(stage: Stage, connect?: (world: World) => void) {
    this.stage = stage;
    this.connect = connect;
    for (const event of stage.scenario.events ?? []) {
      const act = (): void => this.act(event);
      // The search aims at timers, but one cannot be due at once or after 24 days.
      if (event.at > 0 && event.at <= LONGEST_TIMER_MS) setTimeout(act, event.at);
      else stage.sim.tick(event.at, act);
    }
    if (stage.scenario.events?.some((event) => event.do === 'freeze'))
      this.untieTimers = tieTimers(() => this.process);
    this.process = new Process(stage);
    this.boot();
  }

  /** What is said to a frozen host is heard when it wakes, or by the host that has taken over. */
  private act(event: ScenarioEvent): void {
    if (event.do === 'crash' || event.do === 'open') this[event.do]();
    else if (this.process.frozen) this.process.whenAwake(() => this.act(event));
    else if (event.do === 'prompt') this.prompt(event);
    else if (event.do === 'resume') this.resume(event);
    else this[event.do](event.for ?? 0);
  }

  private boot(): void {
    const { stage, process } = this;
    this.running = undefined;
    this.draining = undefined;
    stage.history.verbatim?.hosts.push(process.log);
    const start = async (): Promise<void> => {
      const world = createWorld(process, this.disk, { wake: () => this.wake(), stop: () => this.stop() });
      this.connect?.(world);
      const running = await stage.target.start(world);
      if (!process.alive) return running.dispose?.();
      this.running = running;
      stage.history.target.hasStop = running.stop !== undefined;
      if (this.owedStop === 'unheard') stage.history.stops.push(stage.now());
      if (this.owedStop) running.stop?.();
      this.owedStop = undefined;
      this.beginRound();
    };
    start().catch((error) => stage.cannotJudge(`The target could not start: ${describeError(error)}`));
  }

  private prompt({ size, files }: ScenarioEvent): void {
    this.stage.now();
    this.queued.push({ size, files });
    this.beginRound();
  }

  /** A prompt that is already waiting will show the outcome too. */
  private wake(): void {
    const { wakes, unreadSignals = [], calls } = this.stage.history;
    // A target that calls for round after round is at fault long before this, so the run need not go on.
    const hasHadEnough = unreadSignals.length > 100 + 10 * calls.length;
    if (!wakes || this.queued.length > 0 || hasHadEnough) return;
    this.queued.push({ woken: true });
    this.beginRound();
  }

  /** The host resumes a child that it knows of, and takes the result itself. */
  private resume(event: ScenarioEvent): void {
    const { stage, running } = this;
    const { of = '' } = event;
    const about = stage.callsByName.get(of);
    stage.now();
    if (!about?.ids.childId || !running || this.draining) return;
    const crashStep = stage.history.crashes.at(-1)?.step ?? 0;
    const isAtWork = ({ started, closings }: Leg): boolean =>
      closings.length === 0 && started.step > crashStep;
    if (this.current || stage.history.legs.some(isAtWork)) return;
    stage.struck.add(event);
    const call = recordCall(stage, { resume: of }, about, 'host');
    this.resumed = call;
    running.resume?.(about.ids.childId, `${mark('task', call.id)} Carry on.`);
  }

  private interrupt(): void {
    const { stage, current, running } = this;
    stage.history.interrupts = [...(stage.history.interrupts ?? []), stage.now()];
    if (!current) return;
    if (!current.round.armed) return this.endRound(current.round, 'interrupted');
    if (running?.interrupt) running.interrupt();
    else stage.cannotExpress(`${stage.target.name} cannot interrupt a round.`);
  }

  private stop(): void {
    const { current } = this;
    const { stops, drains } = this.stage.history;
    const at = this.stage.now();
    if (this.queued[0]?.woken) this.queued.shift();
    if (drains.length > 0 && !this.running) this.owedStop = 'unheard';
    else stops.push(at);
    if (this.draining) this.owedStop = 'heard';
    if (current?.round.armed) current.controller.abort(userStop);
    else this.running?.stop?.();
    if (current && !current.round.armed) this.endRound(current.round, 'stopped');
  }

  private crash(): void {
    const { process, running } = this;
    this.noteCrash();
    process.kill();
    process.thaw();
    this.dispose(running);
    this.replace('crashed');
  }

  private noteCrash(): void {
    const { history } = this.stage;
    const moment = this.stage.now();
    history.crashes.push(moment);
    for (const interlude of [...history.freezes, ...history.drains]) interlude.ended ??= moment;
    for (const call of history.calls) if (call.results.length === 0) call.lost ??= moment;
  }

  /** Starts the next host. */
  private replace(outcome: RoundOutcome): void {
    const { current } = this;
    this.process = new Process(this.stage);
    this.boot();
    if (current) this.endRound(current.round, outcome);
  }

  private freeze(forMs: number): void {
    const { stage, process } = this;
    const freeze: Interlude = { began: stage.now(), ended: null };
    stage.history.freezes.push(freeze);
    process.freeze();
    stage.sim.tick(forMs, () => {
      const moment = stage.now();
      freeze.ended ??= moment;
      process.thaw();
    });
  }

  /** A second host opens the conversation. It takes over from one that has been frozen for long enough. */
  private open(): void {
    const { stage, process, running } = this;
    if (!running || this.draining) return;
    const { ms } = stage.now();
    // Where the store has no claims, each conversation is routed to one host.
    if (stage.scenario.store?.claims === false) return;
    if (process.frozen && ms >= (stage.history.freezes.at(-1)?.began.ms ?? ms) + TAKEOVER_MS) {
      this.noteCrash();
      process.deposed = true;
      process.kill();
      process.whenAwake(() => stage.sim.tick(0, () => this.dispose(running)));
      return this.replace('crashed');
    }
    const rival = new Process(stage);
    rival.alive = false;
    const start = async (): Promise<void> => {
      const opened = await stage.target.start(createWorld(rival, this.disk));
      const what = 'a second host opened the conversation while its owner was alive';
      stage.history.trespasses.push({ at: stage.now(), what });
      this.dispose(opened);
    };
    start().catch(() => {});
  }

  private drain(): void {
    const { stage, process, running } = this;
    if (!running || this.draining) return;
    if (!running.drain) return stage.cannotExpress(`${stage.target.name} cannot drain.`);
    const drain: Interlude = { began: stage.now(), ended: null };
    stage.history.drains.push(drain);
    this.draining = drain;
    const end = (stored: boolean): void => {
      if (!process.alive) return;
      if (stored) drain.ended = stage.now();
      else {
        drain.failed = true;
        this.noteCrash();
      }
      this.shutDown();
      this.replace('drained');
    };
    running.drain().then(
      () => end(true),
      () => end(false),
    );
  }

  private neighbour(forMs: number): void {
    const { stage, running } = this;
    if (!running || this.draining) return;
    if (!running.neighbour) return stage.cannotExpress(`${stage.target.name} runs no second conversation.`);
    const visit: Interlude = { began: stage.now(), ended: null };
    stage.history.neighbours = [...(stage.history.neighbours ?? []), visit];
    const { process } = this;
    const over = new Promise<void>((resolve) => stage.sim.tick(forMs, () => process.whenAwake(resolve)));
    running.neighbour(
      over.then(() => {
        visit.ended = stage.now();
      }),
    );
  }

  shutDown(): void {
    this.process.kill();
    this.dispose(this.running);
  }

  /** A dead process is disposed of only so that its timers do not outlive it. */
  private dispose(running: Running | undefined): void {
    const dispose = async (): Promise<void> => running?.dispose?.();
    dispose().catch((error) =>
      this.stage.history.strays.push(`Disposing of it failed: ${describeError(error)}`),
    );
  }

  private beginRound(): void {
    const { stage, running } = this;
    if (this.current || !running || this.draining) return;
    const prompt = this.queued.shift();
    if (!prompt) return;
    const { rounds } = stage.history;
    // Its parent might work again, and would cancel it in the end.
    const { resumed } = this;
    if (resumed?.ids.childId && resumed.leg !== null && resumed.closings.length === 0 && !resumed.lost)
      stage.cannotExpress('No round can begin while the host resumes the child of a child.');
    const round: Round = {
      id: rounds.length,
      began: stage.now(),
      armed: null,
      ended: null,
      outcome: 'hung',
      claimed: null,
      answer: [],
    };
    if (prompt.woken) round.woken = true;
    const text = padded(`${mark('prompt', round.id)} Please help.`, prompt.size);
    const files = prompt.files && attach(stage, round.id, prompt.files);
    const controller = new AbortController();
    rounds.push(round);
    this.current = { round, controller };
    const startUpMs = stage.scenario.host?.startUp;
    const run = (): void => void this.runRound(running, round, text, controller.signal, files);
    if (startUpMs) stage.sim.tick(startUpMs, () => this.process.whenAwake(run));
    else run();
  }

  private async runRound(
    running: Running,
    round: Round,
    text: string,
    signal: AbortSignal,
    files?: PromptFile[],
  ): Promise<void> {
    if (round.ended) return;
    const { stage } = this;
    const armed = stage.now();
    round.armed = armed;
    const capMs = armed.ms + (stage.history.limits.roundCap ?? Infinity);
    const unanswered = (): RoundOutcome =>
      signal.aborted ? 'stopped' : stage.sim.now >= capMs ? 'capped' : 'failed';
    try {
      const answer = await running.prompt(text, signal, files);
      if (!round.ended) round.answer = markersIn(asText(answer));
      const isNone = (signal.aborted && round.answer.length === 0) || isApology(stage, round, asText(answer));
      this.endRound(round, isNone ? unanswered() : 'answered');
    } catch (error) {
      if (!signal.aborted) stage.roundError ??= describeError(error);
      if (!round.ended && this.process.recording) round.claimed = stage.target.roundClaim?.(error) ?? null;
      const isDrained = round.claimed === 'drained' || (this.draining && !round.claimed);
      const isInterrupted =
        round.claimed === 'interrupted' && (stage.history.interrupts?.at(-1)?.step ?? 0) > armed.step;
      this.endRound(round, isDrained ? 'drained' : isInterrupted ? 'interrupted' : unanswered());
    }
  }

  private endRound(round: Round, outcome: RoundOutcome): void {
    if (round.ended || !this.process.recording) return;
    round.ended = this.stage.now();
    round.outcome = outcome;
    this.current = undefined;
    this.beginRound();
  }
}
