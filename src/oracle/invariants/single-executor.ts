import { startsLeg } from '../../history/facts.ts';
import type { Call, ModelCall } from '../../history/history.ts';
import { operationsOf } from '../../history/work.ts';
import { type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';

/** It had its effect: the tool worked, whether or not anyone waited for it. */
const hasWorked = ({ ok }: Call['runs'][number]): boolean => ok === true;

/** A round or a child that starts over makes its calls anew, so a call is known by its place in its round. */
const repeatedEffect: Clause = ({ history: { calls, modelCalls } }) => {
  const places = new Map<string, number>();
  const placeOf: number[] = [];
  const done = new Map<number, Call>();
  return firstOf(calls, (call) => {
    const { id, runs, leg, round, turn } = call;
    const key = `${leg === null ? `round ${round}` : placeOf[leg]} ${modelCalls[turn ?? -1]?.role} ${call.place}`;
    const place = places.get(key) ?? id;
    places.set(key, place);
    placeOf[id] = place;
    const worked = runs.findIndex(hasWorked);
    const again = worked < 0 ? undefined : runs[worked + 1];
    if (again) return harmAt(again.began.ms, call, `the tool call "${call.name}" ran a second time`);
    const earlier = done.get(place);
    if (worked >= 0) done.set(place, call);
    if (!earlier || !runs[0]) return undefined;
    const what = `the work started over, and the tool ${call.subject} ran again, although "${earlier.name}" had its effect`;
    return harmAt(runs[0].began.ms, call, what);
  });
};

const unapprovedEffect: Clause = ({ history }) =>
  firstOf(history.calls, (call) => {
    const { asks, runs, name } = call;
    const began = runs[0]?.began;
    if (!asks || !began) return undefined;
    const answered = asks.findLast(
      ({ ended, aborted }) => !aborted && (ended?.step ?? Infinity) < began.step,
    );
    if (answered?.approved) return undefined;
    const why = answered
      ? 'the person had said no'
      : asks.length > 0
        ? 'nobody had said yes'
        : 'nobody had been asked';
    return harmAt(began.ms, call, `the tool call "${name}" ran, although it needs approval and ${why}`);
  });

/** A request that was withdrawn, or lost with its host, may be made again, and so may one for a tool that has failed. */
const repeatedRequest: Clause = ({ calls }) =>
  firstOf(calls, (call) => {
    const asks = call.asks?.filter(({ aborted }) => !aborted) ?? [];
    const extra = asks[1 + call.runs.filter(({ ok }) => ok === false).length];
    return extra && harmAt(extra.began.ms, call, `the person was asked about "${call.name}" a second time`);
  });

const secondCopy: Clause = (facts) =>
  firstOf(facts.legs, ({ call, name, thread, modelCalls }) => {
    const latest: (ModelCall | undefined)[] = [];
    const twin = firstOf(modelCalls, (turn) => {
      const before = latest[turn.role];
      latest[turn.role] = turn;
      if (!before) return undefined;
      if (((before.aborted ?? before.ended)?.step ?? Infinity) > turn.began.step)
        return harmAt(turn.began.ms, call, `two copies of the child of ${name} called the model at once`);
      const startsOver = before.outcome === 'answer' && !before.aborted && turn.turn <= before.turn;
      return (
        startsOver &&
        !before.wrapUp &&
        harmAt(turn.began.ms, call, `the child of ${name} had answered, and was run again`)
      );
    });
    const began = modelCalls[0]?.began;
    if (twin || !began || call?.kind !== 'resume') return twin;
    return firstOf(facts.latestLegs(thread, call.issued), (earlier) => {
      const waits = earlier.calls.some(({ results: [result] }) => result && result.at.step > began.step);
      const works = operationsOf(earlier).some(({ ended }) => (ended?.step ?? Infinity) > began.step);
      const isStubborn =
        !waits &&
        operationsOf(earlier).some(({ aborted, ended }) => aborted && (ended?.step ?? Infinity) > began.step);
      const how = isStubborn ? ', in a call that had ignored its abort' : '';
      const what = `${name} ran a second leg of a child that was still at work for ${earlier.name}${how}`;
      return (waits || works) && harmAt(began.ms, call, what);
    });
  });

const unfinishedCall: Clause = (facts) =>
  firstOf(facts.history.calls, (call) => {
    const began =
      call.arguments === 'cut' && (call.runs[0]?.began ?? facts.subjectOf(call)?.modelCalls[0]?.began);
    if (!began || began.step < call.issued.step || !(call.kind === 'tool' || startsLeg(call)))
      return undefined;
    return harmAt(
      began.ms,
      call,
      `"${call.name}" ran, although the reply had been cut in the middle of its arguments`,
    );
  });

const secondOwner: Clause = ({ history }) =>
  firstOf(history.trespasses, ({ at, what }) => harmAt(at.ms, undefined, what));

/** Each piece of work is done once: no tool has its effect again or unapproved, and no child runs beside or after itself. */
export const singleExecutor: Invariant = {
  clauses: {
    'second-owner': secondOwner,
    'repeated-effect': repeatedEffect,
    'second-copy': secondCopy,
    'unapproved-effect': unapprovedEffect,
    'repeated-request': repeatedRequest,
    'unfinished-call': unfinishedCall,
  },
  otherwise: (facts) =>
    exercisedIf(
      facts.calls.some((call) =>
        call.kind === 'tool'
          ? call.asks !== undefined || (call.leg !== null && call.runs.some(hasWorked))
          : (call.kind === 'resume' || call.kind === 'send') && facts.owns(call),
      ),
    ),
};
