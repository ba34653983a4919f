/** A view of `target` with some members replaced. It keeps the class, and private fields go on working. */
export function overlay<T extends object>(target: T, replaced: Partial<T>): T {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(replaced, key)) return replaced[key as keyof T];
      const member = target[key as keyof T];
      const isMethod = typeof member === 'function' && key !== 'constructor' && !Object.hasOwn(target, key);
      return isMethod ? member.bind(target) : member;
    },
  });
}
