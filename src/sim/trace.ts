import type { Event } from './events.ts';

const HEAD = 250_000;
const TAIL = 12;

/** The events of a run. Of a very long one it keeps the beginning and the end. */
export class Trace {
  length = 0;
  /** Three cells for each event, and no object, since every run of a search is traced. */
  private readonly cells: (string | number)[] = [];

  readonly observe = ({ name, ms, at }: Event): void => {
    const cell = firstCell(this.length++);
    this.cells[cell] = name;
    this.cells[cell + 1] = ms;
    this.cells[cell + 2] = at;
  };

  describe(index: number): string {
    if (index >= this.length) return 'the end of the run';
    const cell = firstCell(index);
    const [name, ms, atMs] = this.cells.slice(cell, cell + 3);
    return `${JSON.stringify(name)} (${ms} ms) at ${atMs} ms`;
  }

  tail(): string[] {
    const first = Math.max(0, this.length - TAIL);
    return Array.from({ length: this.length - first }, (_, offset) => this.describe(first + offset));
  }

  /** The index of the first event that is not the same in both. */
  firstDifference(other: Trace): number | undefined {
    const shared = Math.min(this.length, other.length);
    for (let cell = 0; cell < 3 * Math.min(shared, HEAD); cell++) {
      if (this.cells[cell] !== other.cells[cell]) return Math.floor(cell / 3);
    }
    if (this.length !== other.length) return shared;
    for (let index = Math.max(HEAD, shared - TAIL); index < shared; index++) {
      if (this.describe(index) !== other.describe(index)) return index;
    }
    return undefined;
  }
}

const firstCell = (index: number): number => 3 * (index < HEAD ? index : HEAD + (index % TAIL));
