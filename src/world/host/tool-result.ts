import type { Call, Shown } from '../../history/history.ts';
import type { ScriptedCall } from '../../scenario/schema.ts';
import { mark, TOOL_RAN } from '../markers.ts';
import { padded, withoutPadding } from '../padding.ts';

/** Keeps its value where JSON does not look, as many a database driver's row does. */
class Row {
  readonly #found: string;

  constructor(found: string) {
    this.#found = found;
  }

  get found(): string {
    return this.#found;
  }
}

/** Has no getter by which anything could be read. */
class Handle {}

const lossy: Record<NonNullable<ScriptedCall['returns']>, (found: string) => unknown> = {
  map: (found) => new Map([['found', found]]),
  set: (found) => new Set([found]),
  error: (found) => new Error(found),
  instance: (found) => new Row(found),
  nested: (found) => ({ rows: new Map([['found', found]]) }),
  bigint: (found) => ({ rows: 2n ** 64n, found }),
  cycle(found) {
    const node = { found, rows: [] as unknown[] };
    node.rows.push(node);
    return node;
  },
  nothing: () => undefined,
  function: (found) => ({ found, next: function nextPage() {} }),
  symbol: (found) => ({ found, state: Symbol('open') }),
  nan: (found) => ({ found, mean: Number.NaN, count: 3, last: null, next: undefined }),
  blank: () => ({ cursor: undefined }),
  empty: () => ({ rows: {}, index: Object.create(null) }),
  opaque: () => new Handle(),
  throwing: (found) => ({
    found,
    source: 'a query whose text is too long to be printed on one short line',
    toJSON() {
      throw new Error('It cannot be serialised.');
    },
  }),
  record: (found) => ({ text: found }),
  status: (found) => ({ isError: true, found }),
  report: (found) => ({ text: found, isError: false, count: 3 }),
};

/** What a tool returns or throws. A long text is marked at both ends, since a cut keeps only one. */
export function textOf({ id, size }: Call, words = TOOL_RAN): string {
  const effect = mark('effect', id);
  return size ? padded(`${effect} ${words}`, size, ` ${effect}`) : `${effect} ${words}`;
}

export const returnedBy = (call: Call, { returns }: ScriptedCall): unknown =>
  returns ? lossy[returns](textOf(call)) : textOf(call);

/** All that is left of such a value once JSON or a template string has had it. */
const HUSK =
  /\b(rows|found|null|undefined|object|Object|Map|Set|result|output|content|text|type|value)\b|[\W_]/g;

/** Notes what became of a tool's result on its way to the model. */
export function noteLosses(call: Call, shown: Shown, wasShortened = false): void {
  const { size, returns, runs } = call;
  if (runs.at(-1)?.ok !== true || shown.isError) return;
  const { text, markers } = shown;
  const copies = markers.filter(({ kind, id }) => kind === 'effect' && id === call.id).length;
  if ((returns || (wasShortened && !size)) && copies === 0 && text.replace(HUSK, '') === '')
    shown.emptied = true;
  if (!size || (copies > 1 && text.length >= size)) return;
  const added = withoutPadding(text.replaceAll(mark('effect', call.id), '').replace(TOOL_RAN, ''));
  shown.cut = /\p{L}{3}|\.\.\.|…/u.test(added.replace(HUSK, (part) => (part.length > 1 ? '' : part)))
    ? 'declared'
    : 'silent';
}
