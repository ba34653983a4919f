/** Collects what has to be undone. */
export type Undo = (() => void)[];

/** Overrides properties of an object, whether they are its own or inherited. */
export function patch(undo: Undo, target: object, replacements: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(replacements)) {
    const original = Object.getOwnPropertyDescriptor(target, name);
    const enumerable = original?.enumerable ?? false;
    Object.defineProperty(target, name, { value, enumerable, writable: true, configurable: true });
    undo.push(() =>
      original ? Object.defineProperty(target, name, original) : Reflect.deleteProperty(target, name),
    );
  }
}
