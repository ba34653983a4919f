import { expect, test } from 'vitest';
import { designs } from '../history/history.ts';
import { mark, markersIn } from '../world/markers.ts';
import { emptyHistory } from '../world/stage.ts';
import { invariants, judgement } from './judge.ts';

/**
 * Writes a history by hand, one event after another. An agent is `top`, or the name of the call that started
 * it. Times are in seconds, and `<a>` in a text stands for what `a` last said.
 */
class Story {
  ms = 0;

  constructor(promises, { scenarioLimits, ...target }) {
    const scenario = { limits: scenarioLimits, agents: [{ id: 'top' }, { id: 'worker' }] };
    this.history = emptyHistory(scenario, { ...target, promises: () => promises });
    this.prompt();
  }

  now() {
    this.history.ended = { ms: this.ms, step: this.history.ended.step + 1 };
    return this.history.ended;
  }

  wait(seconds) {
    this.ms += seconds * 1000;
    return this;
  }

  /** The target gives up every exemption that it can. */
  strictly() {
    this.history.target.strict = designs;
    return this;
  }

  /** Changes the history in a way that no other method does. */
  also(change) {
    change(this.history, this);
    return this;
  }

  named(name) {
    return this.history.calls.findLast((call) => call.name === name);
  }

  actor(who) {
    return who === 'top'
      ? { leg: null, round: this.history.rounds.length - 1 }
      : { leg: this.named(who).id, round: null };
  }

  turnsOf(who) {
    const { leg } = this.actor(who);
    return this.history.modelCalls.filter((turn) => turn.leg === leg);
  }

  told(status, text, claim) {
    const said = text.replace(/<(\w+)>/g, (_, who) => this.turnsOf(who).at(-1).text);
    return { at: this.now(), claim: { status, ...claim }, text: said, markers: markersIn(said) };
  }

  prompt() {
    const { rounds } = this.history;
    const began = this.now();
    rounds.push({ id: rounds.length, began, armed: began, ended: null, outcome: 'hung', answer: [] });
    return this;
  }

  stop() {
    this.history.stops.push(this.now());
    return this;
  }

  crash() {
    this.history.crashes.push(this.now());
    return this.end('crashed').prompt();
  }

  /** A freeze or a drain of the host. */
  interlude(kind, seconds) {
    const began = this.now();
    this.history[kind].push({ began, ended: this.wait(seconds).now() });
    return this;
  }

  /** A write of this agent's that never lands. */
  lostWrite(who) {
    const child = who === 'top' ? null : this.named(who).child;
    this.history.writes.push({
      sequence: this.history.writes.length,
      calls: [],
      kind: 'other',
      landed: false,
      child,
      message: null,
      began: this.now(),
      aborted: null,
      ended: this.now(),
      ok: false,
    });
    return this;
  }

  /** A model call. With an outcome of null it stays open. */
  turn(who, outcome, seconds = 1, more = {}) {
    const { modelCalls, legs } = this.history;
    const actor = this.actor(who);
    const id = modelCalls.length;
    const call = this.history.calls[actor.leg];
    if (call && !legs.some((leg) => leg.call === call.id))
      legs.push({
        call: call.id,
        child: call.child,
        agent: 'worker',
        started: this.now(),
        modelCalls: [],
        closings: [],
      });
    legs.find((leg) => leg.call === actor.leg)?.modelCalls.push(id);
    const text = outcome === 'answer' || outcome === 'cut' ? `${mark('text', id)} Words.` : '';
    const turn = {
      ...actor,
      id,
      turn: this.turnsOf(who).length,
      role: 0,
      inputTokens: 100,
      viaClient: true,
      streamed: false,
      outcome,
      text,
    };
    Object.assign(turn, {
      began: this.now(),
      heardMs: this.ms,
      aborted: null,
      ended: null,
      calls: [],
      notices: [],
    });
    modelCalls.push(Object.assign(turn, { messages: [], flaw: null, forgot: null }, more));
    if (outcome === null) return this;
    this.wait(seconds);
    if (outcome === 'aborted') turn.aborted = this.now();
    turn.ended = this.now();
    return this;
  }

  turns(who, count, outcome, more) {
    for (let made = 0; made < count; made++) this.turn(who, outcome, 1, more);
    return this;
  }

  /** A turn that makes calls of one kind, with these names. `about` names the call whose child they are about. */
  calls(who, kind, names, { about, ...more } = {}) {
    const { calls } = this.history;
    const turn = this.turn(who, 'calls').history.modelCalls.at(-1);
    for (const name of names.split(' ')) {
      const id = calls.length;
      const child = kind === 'delegate' ? id : (this.named(about)?.child ?? null);
      const call = {
        ...this.actor(who),
        id,
        name,
        kind,
        child,
        subject: kind === 'tool' ? name : 'worker',
        turn: turn.id,
      };
      Object.assign(call, {
        place: name,
        issued: this.now(),
        ids: {},
        offset: null,
        settleTimeKnown: true,
        launch: null,
        lost: null,
        shown: null,
      });
      calls.push(Object.assign(call, { runs: [], results: [], closings: [] }, more));
      turn.calls.push(id);
    }
    return this;
  }

  delegate(names, more, who = 'top') {
    return this.calls(who, 'delegate', names, more);
  }

  /** A run of a tool: `ok`, `error`, `aborted`, or null for one that stays open. */
  run(name, outcome = 'ok', seconds = 1, more = {}) {
    const run = { began: this.now(), aborted: null, ended: null, ok: null, ...more };
    this.named(name).runs.push(run);
    if (outcome === null) return this;
    this.wait(seconds);
    if (outcome === 'aborted') run.aborted = this.now();
    else run.ok = outcome === 'ok';
    run.ended = this.now();
    return this;
  }

  /** A tool call that needs approval. */
  guarded(who, name) {
    this.calls(who, 'tool', name).named(name).asks = [];
    return this;
  }

  /** `answer` is true, false, 'aborted', or null for a request that stays open. */
  ask(name, answer, seconds = 1, more = {}) {
    const ask = { began: this.now(), aborted: null, ended: null, approved: null, ...more };
    this.named(name).asks.push(ask);
    if (answer === null) return this;
    this.wait(seconds);
    if (answer === 'aborted') ask.aborted = this.now();
    else ask.approved = answer;
    ask.ended = this.now();
    return this;
  }

  tool(who, name, ...run) {
    return this.calls(who, 'tool', name).run(name, ...run);
  }

  /** A result that its caller's model is never shown. */
  settle(name, status, text = '', claim = {}) {
    const call = this.named(name);
    call.results.push(this.told(status, text, claim));
    call.ids.childId ??= claim.childId;
    return this;
  }

  result(name, ...result) {
    const call = this.settle(name, ...result).named(name);
    call.shown = call.results[0];
    return this;
  }

  /** Adds facts to the result that a call was shown. */
  shown(name, more) {
    Object.assign(this.named(name).shown, more);
    return this;
  }

  /** The target says how the leg of this call has ended. */
  close(name, status) {
    this.named(name).closings.push({ at: this.now(), status });
    return this;
  }

  /** The child answers, and its call returns that. */
  answered(name, seconds) {
    return this.turn(name, 'answer', seconds).result(name, 'completed', `<${name}>`);
  }

  /** A turn of the top agent's that is shown the outcome of a child that it did not wait for. */
  notice(name, who = 'top') {
    const notices = [{ ...this.told('completed', `<${name}>`), call: this.named(name).id }];
    return this.turn(who, 'calls', 1, { notices });
  }

  end(outcome, answer = '') {
    const { markers, at } = this.told('', answer);
    Object.assign(this.history.rounds.at(-1), { outcome, ended: at, answer: markers });
    return this;
  }

  /** The top agent answers the user. */
  finish() {
    return this.turn('top', 'answer').end('answered', '<top>');
  }
}

export const story = (promises = {}, target = {}) => new Story(promises, target);

/**
 * Tests each clause of an invariant. A clause's `bad` histories must fail as its kind. Its `good` ones must fail
 * nothing, and one whose name begins with an exemption and a colon must have used that.
 */
export function testClauses(name, cases) {
  test('every clause has a bad history and a good one', () => {
    const tested = Object.entries(cases).filter(([, { bad, good }]) => bad && good);
    expect(tested.map(([kind]) => kind).sort()).toEqual(Object.keys(invariants[name].clauses).sort());
  });
  for (const [kind, { bad, good }] of Object.entries(cases)) {
    test.each(Object.entries(bad))(`${kind}: %s fails`, (_what, { history }) => {
      expect(judgement(history).verdicts[name]).toMatchObject({ verdict: 'fail', kind });
    });
    test.each(Object.entries(good))(`${kind}: %s passes`, (what, { history }) => {
      const { verdicts, exemptions, inconclusive } = judgement(history);
      expect(Object.values(verdicts).filter(({ verdict }) => verdict === 'fail')).toEqual([]);
      expect(inconclusive).toBeNull();
      const [, exemption] = /^([a-z-]+):/.exec(what) ?? [];
      if (exemption) expect(Object.keys(exemptions)).toContain(exemption);
    });
  }
}
