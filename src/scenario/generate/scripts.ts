import type { Agent, ScriptedCall, Turn } from '../schema.ts';
import type { Dice } from './dice.ts';
import { seconds } from './limits.ts';
import type { Switch } from './swarm.ts';

const CHILD_IDS = ['worker', 'helper', 'scout'];
const DURATIONS = [1, 1, 2, 2, 3, 5, 0, 10, 20].map(seconds);
const LONG_TEXT = 'All work and no end. '.repeat(75);
/** Each character takes two places, so a cut can fall inside one. */
const WIDE_TEXT = '🚧'.repeat(800);
const FOLLOW_UPS = ['resume', 'wait', 'send', 'cancel', 'list'] as const;

/** Writes the agents of one scenario. */
export class ScriptWriter {
  private readonly dice: Dice;
  private readonly on: ReadonlySet<Switch>;
  private readonly childIds: string[];
  private readonly followUps: (typeof FOLLOW_UPS)[number][];
  private readonly labels: string[] = [];

  constructor(dice: Dice, on: ReadonlySet<Switch>) {
    this.dice = dice;
    this.on = on;
    this.childIds = CHILD_IDS.slice(0, dice.between(1, CHILD_IDS.length));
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
        call.start.fault = dice.pick(['error', 'refuse', 'silent', 'hang', 'die', 'foreign', 'duplicate']);
      if (this.happens('lost-child', 50)) call.start.fault = 'die';
    }
    return call;
  }

  private delegation(own: string[]): ScriptedCall {
    const agent = this.happens('bad-name', 25)
      ? this.dice.pick(['Worker', 'nobody', 'lead', ' '])
      : this.dice.pick(this.childIds);
    const label = `c${this.labels.length + 1}`;
    this.labels.push(label);
    own.push(label);
    return this.launch({ delegate: agent, as: label });
  }

  private followUp(own: string[]): ScriptedCall {
    const { dice } = this;
    const verb = dice.pick(this.followUps);
    if (verb === 'list') return { list: true };
    // Now and then it is about another agent's child, which must be out of reach.
    const call: ScriptedCall = { [verb]: dice.pick(dice.chance(8) ? this.labels : own) };
    if (verb === 'wait' && this.happens('long-text', 40)) call.offset = dice.pick([0, 50, 51, 5_000]);
    return verb === 'resume' ? this.launch(call) : call;
  }

  private tool(stubborn: boolean): ScriptedCall {
    const call: ScriptedCall = { tool: 'search', takes: this.dice.pick(DURATIONS) };
    if (this.happens('tool-fault', 30)) call.fault = this.dice.pick(['error', 'hang']);
    if (stubborn) call.ignoresCancel = true;
    return call;
  }

  private turn(makeCalls: (() => ScriptedCall[]) | undefined, faultPercent: number, stubborn: boolean): Turn {
    const { dice } = this;
    const turn: Turn = { takes: dice.pick(DURATIONS) };
    if (dice.chance(25)) turn.thinks = 'Let me think.';
    if (this.happens('long-text', 50)) turn.says = dice.pick([LONG_TEXT, LONG_TEXT, WIDE_TEXT]);
    else if (dice.chance(20)) turn.says = 'So far, so good.';
    if (this.happens('model-fault', 1.5 * faultPercent))
      turn.fault = dice.pick(['error', 'cut', 'cut', 'empty', 'rate-limit']);
    if (this.happens('silence', faultPercent)) turn.fault = dice.pick(['hang', 'stall']);
    if (turn.fault && dice.chance(15)) turn.times = 2;
    if (stubborn) turn.ignoresCancel = true;
    if (makeCalls) turn.calls = makeCalls();
    if (turn.calls && this.happens('tool-call-id', 50)) {
      const toolCallId = dice.pick(['same', '']);
      for (const call of turn.calls) call.toolCallId = toolCallId;
    }
    return turn;
  }

  /** `delegates` is the share of its calls, in percent, that start a child. */
  private script(turns: number, delegates: number, faultPercent: number, own: string[]): Turn[] {
    const { dice } = this;
    const stubborn = this.happens('stubborn', 60);
    const script: Turn[] = [];
    for (let index = 0; index < turns; index += 1) {
      const earlier = [...own];
      const call = (): ScriptedCall => {
        if (earlier.length > 0 && this.followUps.length > 0 && dice.chance(65)) return this.followUp(earlier);
        return dice.chance(delegates) ? this.delegation(own) : this.tool(stubborn);
      };
      const turn = this.turn(() => dice.times(1, dice.chance(50) ? 3 : 1, call), faultPercent, stubborn);
      if (turn.calls?.every(({ tool }) => tool) && dice.chance(30)) turn.repeat = dice.between(2, 4);
      script.push(turn);
    }
    script.push(this.turn(undefined, faultPercent, stubborn));
    return script;
  }

  agents(rounds: number): Agent[] {
    const { dice } = this;
    const own: string[] = [];
    const script = this.script(dice.between(1, this.followUps.length > 0 ? 3 : 2), 90, 6, own);
    for (let round = 1; round < rounds; round += 1)
      script.push(...this.script(dice.between(0, 1), 60, 10, own));
    const children = this.childIds.map((id, index): Agent => {
      const agent: Agent = {
        id,
        script: this.script(dice.between(0, 2), this.on.has('nesting') ? 50 - 15 * index : 0, 25, []),
      };
      if (this.happens('hand-over', 60)) agent.script.splice(-1, 1, { takes: seconds(20) });
      if (this.happens('runaway', 40))
        agent.script.splice(-1, 1, { takes: seconds(2), repeat: 'forever', calls: [this.tool(false)] });
      if (index === 0 && this.on.has('bad-name')) agent.name = 'Worker';
      if (this.happens('budget', 30)) agent.maxModelCalls = dice.between(1, 4);
      return agent;
    });
    return [{ id: 'lead', script }, ...children];
  }
}
