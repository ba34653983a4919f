/** What a heap holds. The lowest `at` comes first, then the lowest `tie`, then the lowest `order`. */
export interface Ranked {
  at: number;
  tie: number;
  order: number;
  /** The heap's own note of where the item sits, which makes removal logarithmic. */
  index: number;
}

export function precedes(a: Ranked, b: Ranked): boolean {
  if (a.at !== b.at) return a.at < b.at;
  return a.tie !== b.tie ? a.tie < b.tie : a.order < b.order;
}

/** An indexed binary heap. Most timers are cleared before they fire, so removal matters most. */
export class Heap<T extends Ranked> {
  readonly items: T[] = [];

  get first(): T | undefined {
    return this.items[0];
  }

  has(item: T): boolean {
    return this.items[item.index] === item;
  }

  add(item: T): void {
    this.rise(item, this.items.length);
  }

  /** The item must be in this heap. */
  remove(item: T): void {
    const last = this.items.pop() as T;
    if (last !== item) this.rise(last, this.sinkHole(item.index));
  }

  /** The item that fills a hole comes from the bottom and mostly belongs there, so the hole goes to meet it. */
  private sinkHole(index: number): number {
    const { items } = this;
    for (let child = 2 * index + 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && precedes(items[child + 1] as T, items[child] as T)) child++;
      const moved = items[child] as T;
      items[index] = moved;
      moved.index = index;
      index = child;
    }
    return index;
  }

  private rise(item: T, index: number): void {
    const { items } = this;
    while (index > 0) {
      const above = (index - 1) >> 1;
      const parent = items[above] as T;
      if (!precedes(item, parent)) break;
      items[index] = parent;
      parent.index = index;
      index = above;
    }
    items[index] = item;
    item.index = index;
  }
}
