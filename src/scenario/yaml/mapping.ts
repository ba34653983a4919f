import { defineMappingTag, mapTag } from 'js-yaml';

type Mapping = Record<string, unknown>;

/** An object lists keys such as `2` first, so the file's order is kept aside for those that have one. */
const keyOrders = new WeakMap<Mapping, string[]>();

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function entriesInOrder(mapping: Mapping): [string, unknown][] {
  return (keyOrders.get(mapping) ?? Object.keys(mapping)).map((key) => [key, mapping[key]]);
}

export const orderedMapTag = defineMappingTag<Mapping>(mapTag.tagName, {
  create: mapTag.create,
  identify: mapTag.identify,
  has: mapTag.has,
  get: mapTag.get,
  keys: (mapping) => keyOrders.get(mapping) ?? Object.keys(mapping),
  addPair(mapping, key, value) {
    if (typeof key !== 'string' && !Number.isSafeInteger(key)) return 'a key must be text: put it in quotes';
    const name = String(key);
    if (!Object.hasOwn(mapping, name)) {
      if (/^\d+$/.test(name) && !keyOrders.has(mapping)) keyOrders.set(mapping, Object.keys(mapping));
      keyOrders.get(mapping)?.push(name);
    }
    return mapTag.addPair(mapping, name, value);
  },
});
