import { groupBy } from '../group-by.ts';
import type { Stored, StoredRecord } from '../ports/store.ts';
import type { Position } from './journal.ts';
import { hasPlace, isSound } from './sound.ts';

/** What the store holds of one thread. */
export interface Survey {
  /** The sound ones, each once and in order. */
  records: StoredRecord[];
  position: Position;
  /** What is missing or cannot be read. */
  problems: string[];
  /** False if that may hide something that the thread did. */
  intact: boolean;
}

/** Nothing runs before its record is confirmed, so a crash that loses an unconfirmed one hides no effect. */
function wasConfirmed(records: readonly StoredRecord[], from: number, to: number): boolean {
  return records.some(({ sequence, confirmed }) =>
    confirmed ? confirmed[0] < to && confirmed[1] > from : sequence >= to,
  );
}

function surveyThread(found: readonly StoredRecord[], damaged: Stored['damaged']): Survey {
  const problems = damaged.map(({ message }) => message);
  const sequences = new Set(damaged.map(({ sequence }) => sequence).filter(Number.isSafeInteger));
  const records: StoredRecord[] = [];
  for (const record of found.toSorted((a, b) => a.sequence - b.sequence)) {
    // A write that was tried again may have landed twice.
    if (records.at(-1)?.sequence === record.sequence) continue;
    sequences.add(record.sequence);
    if (isSound(record)) records.push(record);
    else problems.push(`Record ${record.sequence} cannot be replayed.`);
  }

  let intact = problems.length === 0;
  const position = { nextSequence: 0, unbrokenFrom: 0 };
  for (const sequence of [...sequences].sort((a, b) => a - b)) {
    const from = position.nextSequence;
    if (sequence > from) {
      problems.push(
        sequence > from + 1
          ? `Records ${from} to ${sequence - 1} are missing.`
          : `Record ${from} is missing.`,
      );
      intact &&= !wasConfirmed(records, from, sequence);
      position.unbrokenFrom = sequence;
    }
    position.nextSequence = sequence + 1;
  }
  const said = records.findLast((record) => record.unfinished !== undefined);
  const since = said?.sequence ?? 0;
  const isSure =
    intact || records.filter(({ sequence }) => sequence >= since).length === position.nextSequence - since;
  const unfinished = isSure ? said?.unfinished === true : undefined;
  return { records, position: { ...position, unfinished }, problems, intact };
}

/** Sorts what a store gave back by thread. */
export function survey({ records, damaged }: Stored): Map<string, Survey> {
  const found = groupBy(records.filter(hasPlace), ({ thread }) => thread);
  const damage = groupBy(damaged, ({ thread }) => thread);
  const surveys = new Map<string, Survey>();
  for (const thread of new Set([...found.keys(), ...damage.keys()])) {
    if (thread !== null) surveys.set(thread, surveyThread(found.get(thread) ?? [], damage.get(thread) ?? []));
  }
  return surveys;
}

/** The problems that belong to no known thread. */
export function strayProblems({ records, damaged }: Stored): string[] {
  return [
    ...damaged.filter(({ thread }) => thread === null).map(({ message }) => message),
    ...records.filter((record) => !hasPlace(record)).map(() => 'A record does not say whose it is.'),
  ];
}
