import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap, precedes, type Ranked } from './heap.ts';

test('the first item is always the lowest, whatever is added and removed', () => {
  const change = fc.record({ at: fc.nat(5), tie: fc.nat(2), remove: fc.option(fc.nat(), { freq: 2 }) });
  const property = fc.property(fc.array(change, { size: 'medium' }), (changes) => {
    const heap = new Heap<Ranked>();
    const model: Ranked[] = [];
    for (const [order, { at, tie, remove }] of changes.entries()) {
      for (const item of [
        { at, tie, order, index: 0 },
        { at: tie, tie: at, order: -order - 1, index: 0 },
      ]) {
        heap.add(item);
        model.push(item);
      }
      if (remove !== null) heap.remove(model.splice(remove % model.length, 1)[0] as Ranked);
    }
    for (const item of model.sort((a, b) => (precedes(a, b) ? -1 : 1))) {
      expect(heap.first).toBe(item);
      heap.remove(item);
    }
    expect(heap.first).toBeUndefined();
  });
  fc.assert(property, { seed: 1 });
});
