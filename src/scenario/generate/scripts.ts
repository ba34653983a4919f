import { lossyValues } from '../call.ts';
import type { Agent, ScriptedCall, Turn } from '../schema.ts';
import type { Dice } from './dice.ts';
import { seconds } from './limits.ts';
import { childIdsOf, type Program, type Repertoire, TOP_ID } from './repertoire.ts';
import type { Switch } from './swarm.ts';

const MOST_CHILDREN = 3;
const DURATIONS = [1, 1, 2, 2, 3, 5, 0, 10, 20].map(seconds);
/** Long enough to meet a program's own bounds, and too short for `fetch` to give up on a healthy turn. */
const LONG_DURATIONS = [1, 30, 60, 120, 240].map(seconds);
const LONG_TEXT = 'All work and no end. '.repeat(75);
/** Each character takes two places, so a cut can fall inside one. */
const WIDE_TEXT = '🚧'.repeat(800);
const FOLLOW_UPS = ['resume', 'wait', 'send', 'cancel', 'list'] as const;
const PROVIDER_FAULTS = ['overloaded', 'stream-error', 'reset', 'quota', 'filtered'] as const;

/** What one agent's script may hold. */
interface Part {
  isTop: boolean;
  hasTool: boolean;
  /** Whom it may delegate to. */
  children: string[];
  /** The share of its calls, in percent, that start a child. */
  delegates: number;
  faultPercent: number;
  durations: number[];
  /** The labels of its delegations so far. */
  own: string[];
  /** The labels of its tool calls with a long result. */
  long: string[];
}

/** Writes the agents of one scenario. */
export class ScriptWriter {
  private readonly dice: Dice;
  private readonly on: ReadonlySet<Switch>;
  private readonly toolless: readonly string[];
  private readonly lacks: readonly string[];
  private readonly program: Program | undefined;
  private readonly childIds: string[];
  private readonly followUps: (typeof FOLLOW_UPS)[number][];
  private readonly labels: string[] = [];
  private longResults = 0;

  constructor(dice: Dice, on: ReadonlySet<Switch>, repertoire: Repertoire) {
    this.dice = dice;
    this.on = on;
    this.toolless = repertoire.toolless ?? [];
    this.lacks = repertoire.lacks ?? [];
    this.program = repertoire.program;
    const ids = childIdsOf(repertoire);
    while (ids.length > MOST_CHILDREN) ids.splice(dice.between(0, ids.length - 1), 1);
    this.childIds = ids.slice(0, dice.between(1, ids.length));
    this.followUps = FOLLOW_UPS.filter((verb) => on.has(verb));
  }

  private happens(kind: Switch, percent: number): boolean {
    return this.on.has(kind) && this.dice.chance(percent);
  }

  private launch(call: ScriptedCall): ScriptedCall {
    const { dice } = this;
    if (this.happens('call-budget', 40))
      call.maxModelCalls = dice.pick([1, 2, 4, 8, 0, -1, 1.5, true, null, '3']);
    if (this.happens('launch', 55)) {
      call.start = { takes: dice.pick(DURATIONS) };
      if (dice.chance(70))
        call.start.fault = dice.pick([
          'error',
          'refuse',
          'silent',
          'hang',
          'die',
          'foreign',
          'duplicate',
          'linger',
        ]);
      if (this.happens('lost-child', 50)) call.start.fault = 'die';
    }
    return call;
  }

  private delegation({ own, children }: Part): ScriptedCall {
    const agent = this.happens('bad-name', 25)
      ? this.dice.pick(this.program ? ['nobody'] : ['Worker', 'nobody', TOP_ID, ' '])
      : this.dice.pick(children);
    const label = `c${this.labels.length + 1}`;
    this.labels.push(label);
    own.push(label);
    return this.launch({ delegate: agent, as: label });
  }

  private followUp(own: string[]): ScriptedCall {
    const { dice } = this;
    const verb = dice.pick(this.followUps);
    if (verb === 'list') return { list: true };
    if (this.program) return { [verb]: dice.pick(own) };
    // Now and then it is about another agent's child, which must be out of reach.
    const call: ScriptedCall = { [verb]: dice.pick(dice.chance(8) ? this.labels : own) };
    if (verb === 'wait' && this.happens('long-text', 40)) call.offset = dice.pick([0, 50, 51, 5_000]);
    if (verb === 'wait' && this.happens('earlier', 50)) call.earlier = true;
    return verb === 'resume' ? this.launch(call) : call;
  }

  private tool({ isTop, durations, long }: Part, stubborn: boolean): ScriptedCall {
    const call: ScriptedCall = { tool: 'search', takes: this.dice.pick(durations) };
    // A program ends a hanging tool through the signal of the child that called it.
    const mayHang = !(this.program && isTop);
    if (this.happens('tool-fault', 30)) call.fault = this.dice.pick(mayHang ? ['error', 'hang'] : ['error']);
    if (stubborn) call.ignoresCancel = true;
    if (!call.fault && this.happens('tool-value', 50)) call.returns = this.dice.pick(lossyValues);
    else if (call.fault !== 'hang' && this.happens('big-result', 70)) {
      call.size = this.dice.pick(
        this.program && this.on.has('context-window') ? [50_000, 130_000] : [1_500, 150, 600, 3_000],
      );
      call.as = `t${++this.longResults}`;
      long.push(call.as);
    }
    if (this.happens('tool-slots', 40)) call.count = this.dice.between(2, 7);
    // These are dear, most of all if they hang, and the core's own bound is met with far fewer.
    else if (!call.size && !(this.program && call.fault === 'hang') && this.happens('many-tools', 4))
      call.count = this.program ? 600 : 40;
    if (this.happens('approval', 60)) {
      // A framework waits for a person for as long as its host does.
      const answer = this.dice.pick(['approve', 'approve', 'deny', this.program ? 'deny' : 'never'] as const);
      call.approval = answer === 'never' ? { answer } : { answer, takes: this.dice.pick(durations) };
    }
    return call;
  }

  private turn(
    { isTop, faultPercent, durations }: Part,
    stubborn: boolean,
    makeCalls?: () => ScriptedCall[],
  ): Turn {
    const { dice } = this;
    const turn: Turn = { takes: dice.pick(durations) };
    if (dice.chance(25)) turn.thinks = 'Let me think.';
    const mayBeLong = isTop || !makeCalls || !this.lacks.includes('long-report');
    if (mayBeLong && this.happens('long-text', 50)) turn.says = dice.pick([LONG_TEXT, LONG_TEXT, WIDE_TEXT]);
    else if (dice.chance(20)) turn.says = 'So far, so good.';
    if (this.happens('model-fault', 1.5 * faultPercent))
      turn.fault = dice.pick(['error', 'cut', 'cut', 'empty', 'rate-limit']);
    if (this.happens('silence', faultPercent)) turn.fault = dice.pick(['hang', 'stall']);
    if (this.happens('provider-fault', 1.5 * faultPercent))
      turn.fault =
        makeCalls && !(this.program && isTop) && dice.chance(30) ? 'cut-calls' : dice.pick(PROVIDER_FAULTS);
    if (!isTop && this.happens('blanks', faultPercent / 2)) turn.fault = 'blanks';
    if (this.happens('endless-stream', faultPercent)) turn.fault = dice.pick(['keep-alive', 'blanks']);
    if (this.happens('context-window', 30) && !turn.says && mayBeLong)
      turn.size = this.program ? 40_000 : dice.pick([800, 2_000]);
    if (turn.fault && dice.chance(15)) turn.times = 2;
    if (stubborn) turn.ignoresCancel = true;
    if (makeCalls) turn.calls = makeCalls();
    if (turn.calls && this.happens('tool-call-id', 50)) {
      const toolCallId = dice.pick(['same', '']);
      for (const call of turn.calls) call.toolCallId = toolCallId;
    } else
      for (const call of turn.calls ?? [])
        if (this.happens('broken-arguments', 20)) call.arguments = 'broken';
    return turn;
  }

  private script(turns: number, part: Part): Turn[] {
    const { dice, program } = this;
    const { isTop, hasTool, children, delegates, own } = part;
    const stubborn = this.happens('stubborn', 60);
    const followsUp = this.followUps.length > 0 && (isTop || program?.followsUpBelow !== false);
    // A program's own budget holds for its top agent too, which needs one more call to answer.
    const mostTurns = isTop ? Math.max(1, (program?.promised.maxModelCalls ?? Infinity) - 1) : Infinity;
    const script: Turn[] = [];
    while ((hasTool || children.length > 0) && script.length < Math.min(turns, mostTurns)) {
      const earlier = [...own];
      const long = [...part.long];
      const call = (): ScriptedCall => {
        if (long.length > 0 && this.happens('read', 60))
          return { read: dice.pick(long), offset: dice.pick([100, 0, 41, 400, 9_000]) };
        if (earlier.length > 0 && followsUp && dice.chance(65)) return this.followUp(earlier);
        const starts = dice.chance(delegates) || !hasTool;
        return starts && children.length > 0 ? this.delegation(part) : this.tool(part, stubborn);
      };
      const calls = () => dice.times(1, dice.chance(50) && program?.parallel !== false ? 3 : 1, call);
      const turn = this.turn(part, stubborn, calls);
      if (turn.calls?.every(({ tool }) => tool) && !(program && isTop) && dice.chance(30))
        turn.repeat = dice.between(2, 4);
      script.push(turn);
    }
    script.push(this.turn(part, stubborn));
    return script;
  }

  /** The core bounds any tree. A program's has one middle level, so that it ends whatever the program's bounds. */
  private childrenOf(id: string): string[] {
    const { program, childIds } = this;
    if (!this.on.has('nesting')) return [];
    if (!program) return childIds;
    const below = (parent: string) =>
      childIds.filter((child) => program.nests.some(([from, to]) => from === parent && to === child));
    return id === childIds.find((parent) => below(parent).length > 0) ? below(id) : [];
  }

  private child(id: string, index: number): Agent {
    const { dice, on, program } = this;
    const hasOwnTimes =
      program && !program.follows.some((limit) => limit === 'timeout' || limit === 'roundCap');
    const part: Part = {
      isTop: false,
      hasTool: !this.toolless.includes(id),
      children: this.childrenOf(id),
      delegates: 50 - 15 * index,
      faultPercent: 25,
      durations: hasOwnTimes && on.has('timeout') ? LONG_DURATIONS : DURATIONS,
      own: [],
      long: [],
    };
    const agent: Agent = { id, script: this.script(dice.between(0, 2), part) };
    if (this.happens('hand-over', 60)) agent.script.splice(-1, 1, { takes: seconds(20) });
    if (part.hasTool && this.happens('runaway', 40))
      agent.script.splice(-1, 1, { takes: seconds(2), repeat: 'forever', calls: [this.tool(part, false)] });
    const [first, last] = [agent.script[0] as Turn, agent.script.at(-1) as Turn];
    if (this.labels.length > 0 && this.happens('forgery', 60)) last.forges = dice.pick(this.labels);
    if (index === 0 && this.happens('futile', 60)) first.fault = 'quota';
    if (this.happens('delegates', 30)) agent.delegates = this.someChildren();
    if (index === 0 && on.has('bad-name') && !program) agent.name = 'Worker';
    if ((program?.follows.includes('maxModelCalls') ?? true) && this.happens('budget', 30))
      agent.maxModelCalls = dice.between(1, 4);
    return agent;
  }

  private someChildren(): string[] {
    return this.childIds.filter(() => !this.dice.chance(35));
  }

  /** A turn that the lead takes again and again, whatever it is told. */
  private loop(top: Part): Turn | undefined {
    const [label] = top.own;
    const calls: ScriptedCall[] = [];
    if (top.hasTool) calls.push({ tool: 'search' }, { tool: 'search', fault: 'error' });
    if (label && this.on.has('wait')) calls.push({ wait: label });
    if (!this.program) calls.push({ delegate: 'nobody' });
    if (calls.length === 0) return undefined;
    return { takes: seconds(this.dice.pick([2, 3, 5])), repeat: 'forever', calls: [this.dice.pick(calls)] };
  }

  agents(rounds: number): Agent[] {
    const { dice } = this;
    const top: Part = {
      isTop: true,
      hasTool: !this.toolless.includes(TOP_ID),
      children: this.childIds,
      delegates: 90,
      faultPercent: 6,
      durations: DURATIONS,
      own: [],
      long: [],
    };
    const script = this.script(dice.between(1, this.followUps.length > 0 ? 3 : 2), top);
    const [first] = top.own;
    if (first && this.on.has('resume') && this.happens('futile', 50))
      script.splice(-1, 0, { takes: seconds(1), repeat: dice.between(3, 6), calls: [{ resume: first }] });
    for (let round = 1; round < rounds; round += 1)
      script.push(...this.script(dice.between(0, 1), { ...top, delegates: 60, faultPercent: 10 }));
    const loop = this.happens('looping-lead', 70) && this.loop(top);
    if (loop) script.splice(-1, 1, loop);
    const lead: Agent = { id: TOP_ID, script };
    if (this.happens('top-budget', 50)) lead.maxModelCalls = dice.pick([2, 1, 3, 5]);
    if (this.happens('delegates', 60)) lead.delegates = this.someChildren();
    return [lead, ...this.childIds.map((id, index) => this.child(id, index))];
  }
}
