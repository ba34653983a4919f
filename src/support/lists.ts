export { groupBy } from '../core/group-by.ts';

/** How many of the sorted `values` pass `test`. */
export function countWhile<V>(values: readonly V[], test: (value: V) => boolean): number {
  let low = 0;
  for (let high = values.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(values[middle] as V)) low = middle + 1;
    else high = middle;
  }
  return low;
}
