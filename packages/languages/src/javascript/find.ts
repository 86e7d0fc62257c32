export type Callable = (...values: unknown[]) => unknown;

const isFunction = (value: unknown): value is Callable => typeof value === 'function';
const isClass = (value: unknown): boolean => isFunction(value) && /^class\b/.test(String(value));

function member(holder: unknown, key: string): unknown {
  return holder === undefined || holder === null
    ? undefined
    : Reflect.get(Object(holder) as object, key);
}

/** A member that, if it is a function, is called with its holder as `this`. */
function boundMember(holder: unknown, key: string): unknown {
  const value = member(holder, key);
  return isFunction(value) ? value.bind(holder) : value;
}

/** The method `name` of an object, or of a class, whose instance is new each time, as a judge's is. */
function methodOf(type: unknown, name: string): unknown {
  if (!isFunction(member(member(type, 'prototype'), name))) return boundMember(type, name);
  return (...values: unknown[]): unknown => {
    const instance: unknown = Reflect.construct(type as Callable, []);
    return Reflect.apply(member(instance, name) as Callable, instance, values);
  };
}

/** The function of that name among a module's exports, or else its default export. */
export function exportedFunction(exports: unknown, name: string): Callable | undefined {
  const main = member(exports, 'default');
  const candidates = [methodOf(exports, name), methodOf(main, name), main, exports];
  return candidates.filter((each) => !isClass(each)).find(isFunction);
}

/** The function of that name: exported, declared, or in a class. Else the default export. */
export function namedFunction(
  exports: unknown,
  [own, ...classes]: unknown[],
  name: string,
): Callable | undefined {
  return [
    boundMember(exports, name),
    own,
    ...classes.map((type) => methodOf(type, name)),
    exportedFunction(exports, name),
  ].find(isFunction);
}
