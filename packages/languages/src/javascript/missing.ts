/** The solution needs something that a judge has and this place lacks. The message says how to get it. */
export class Missing extends Error {}

const SET_METHODS =
  'union|intersection|(?:symmetricD|d)ifference|is(?:SubsetOf|SupersetOf|DisjointFrom)';
const ITERATOR_METHODS = 'map|filter|reduce|forEach|flatMap|some|every|find';
/** The built-ins that came after Node 20, as the error of a call names them. */
const NEWER = new RegExp(
  [
    String.raw`(?:Object|Map)\.groupBy|Array\.fromAsync|Promise\.withResolvers`,
    String.raw`\.(?:${SET_METHODS}|toArray|take|drop)`,
    String.raw`\.(?:keys|values|entries|matchAll)\(\.*\)\.(?:${ITERATOR_METHODS})`,
  ]
    .map((names) => `(?:${names})(?= is not a function)`)
    .concat('^Iterator(?= is not defined)')
    .join('|'),
);

/** If an error comes from what is missing here, and not from the code: what, and how to get it. */
export function missingBehind(thrown: unknown): string | undefined {
  if (thrown instanceof Missing) return thrown.message;
  // `Iterator` is the last of them to have come.
  if ('Iterator' in globalThis || !(thrown instanceof Error)) return undefined;
  const name = NEWER.exec(thrown.message)?.[0];
  return name && `it uses ${name}, which needs Node 22 (https://nodejs.org) or a newer browser`;
}
