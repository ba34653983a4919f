import * as z from 'zod';
import { firstFault, refuse, UNCOMPILED, wanted } from './fields.ts';
import { entriesInOrder, isMapping } from './yaml/mapping.ts';

// zod's own arrays and records gather every fault, which for a large wrong file is more than memory holds,
// and its records reorder a key such as `2` and drop `__proto__`.

/** What each collection holds, for the JSON Schema. */
export const contents = new WeakMap<object, { type: 'array' | 'object'; item: z.ZodType }>();

function parseItem<Item extends z.ZodType>(
  item: Item,
  key: PropertyKey,
  value: unknown,
  payload: z.core.ParsePayload,
) {
  if (payload.issues.length > 0) return z.NEVER;
  const parsed = item.safeParse(value, UNCOMPILED);
  if (parsed.success) return parsed.data;
  const { message, path } = firstFault(parsed.error);
  return refuse(payload, message, [key, ...path]);
}

export function list<Item extends z.ZodType>(item: Item) {
  const source = z.custom<unknown[]>(Array.isArray, wanted('a list'));
  contents.set(source, { type: 'array', item });
  return source.transform((values, payload) =>
    values.map((value, index) => parseItem(item, index, value, payload)),
  );
}

/** A mapping whose keys the user chooses, as its entries in the file's order. */
export function entries<Item extends z.ZodType>(item: Item, what: string) {
  const source = z.custom<Record<string, unknown>>(isMapping, wanted(what));
  contents.set(source, { type: 'object', item });
  return source.transform((mapping, payload) =>
    entriesInOrder(mapping).map(([key, value]) => [key, parseItem(item, key, value, payload)] as const),
  );
}

export const record = <Item extends z.ZodType>(item: Item, what: string) =>
  entries(item, what).transform((pairs): Record<string, z.output<Item>> => Object.fromEntries(pairs));
