import { expect, test } from 'vitest';
import { coreTarget } from '../../../targets/core.ts';
import { played } from '../../../targets/play.fixture.ts';
import { contractFacts } from '../index.ts';

/** A lead with this script, and a worker with that one. */
export const agents = (lead, worker = []) => ({ lead: { script: lead }, worker: { script: worker } });

export const delegation = { calls: [{ delegate: 'worker', as: 'a' }] };

/** The first event of this type, with what the host saw beside it. */
export const heard = ({ verbatim }, type) =>
  verbatim.hosts.flatMap(({ events }) => events).find(({ event }) => event.type === type);

export function dropEvents({ verbatim }, type) {
  for (const host of verbatim.hosts) host.events = host.events.filter(({ event }) => event.type !== type);
}

/** Changes the words of a result. */
export const reword = (result, from, to) => Object.assign(result, { text: result.text.replace(from, to) });

/** For a clause that also gives a verdict when it holds. */
export const failing = (clause) => (facts) => {
  const verdict = clause(facts);
  return verdict.verdict === 'fail' ? verdict : undefined;
};

/** The core's history of a small scenario passes a clause. Each change to it must fail, with the words of its key. */
export function testClause(clause, about, scenario, changes) {
  const play = async () => (await played(coreTarget(), scenario)).history;
  test(`${about} passes`, async () => {
    expect(clause(contractFacts(await play()))).toBeUndefined();
  });
  test.each(Object.entries(changes))(`${about} fails if spoilt: %s`, async (words, change) => {
    const history = structuredClone(await play());
    change(history);
    expect(clause(contractFacts(history))?.message).toContain(words);
  });
}
