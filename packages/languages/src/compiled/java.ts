import type { Target } from '../target';
import { CHARACTER, draftOf, erase, eraseMatches, STRING, type Span } from './draft';
import { javaDriver, PAIR } from './java-driver';
import {
  chooseVersion,
  earlierMembers,
  itemsOf,
  superseded,
  versionsOf,
  type Item,
} from './outline';
import { needSignature, noFunction, type Program } from './program';

const TEXT_BLOCK = /"""(?:[^\\]|\\[^])*?"""/;
const TYPE = /(?:^| )(?:class|interface|enum|record) ([\p{IDC}$]+)/u;
/** Tests may use libraries that are not at hand, and nothing calls them. */
const TEST = /@\w*(?:Test|Before|After)\w*\b|\bstatic void main ?\(/;

/** What LeetCode imports. A class of the user's own, or one imported by name, comes before these. */
const IMPORTS = [
  ...['java.io', 'java.math', 'java.util', 'java.util.concurrent', 'java.util.concurrent.atomic'],
  ...['java.util.function', 'java.util.regex', 'java.util.stream', 'javafx.util'],
].map((name) => `import ${name}.*;`);

function testsIn(code: string, types: Item[]): Item[] {
  return types.flatMap(({ body }) =>
    body ? itemsOf(code, body).filter(({ head }) => TEST.test(head)) : [],
  );
}

/** The word `public`, which ties a class to the name of its file. */
function publicOf(code: string, { start, body }: Item): Span[] {
  const at = code.slice(start, body?.start ?? start).search(/\bpublic\b/);
  return at < 0 ? [] : [{ start: start + at, end: start + at + 'public'.length }];
}

export function javaProgram(source: string, target: Target): Program {
  const { functionName } = target;
  const { className } = needSignature(target);
  const draft = draftOf(source, [TEXT_BLOCK, STRING, CHARACTER]);
  eraseMatches(draft, /\bpackage\s+[^\s;]+\s*;/g);
  // Imports move to line 1, since a later version may bring its own. Only the JDK's can be found.
  const imports = eraseMatches(draft, /\bimport\s+(?:static\s+)?([^\s;]+)\s*;/g);

  const types = itemsOf(draft.code);
  const nameOf = ({ head }: Item): string | undefined => TYPE.exec(head)?.[1];
  const isAtHand = (path: string): boolean =>
    /^java(?:x|fx)?\./.test(path) && !types.some((type) => nameOf(type) === path.split('.').at(-1));
  const kept = imports.filter(({ 1: path }) => isAtHand(path)).map(([line]) => line);
  erase(draft, [
    ...superseded(types, nameOf),
    ...testsIn(draft.code, types),
    ...types.flatMap((type) => publicOf(draft.code, type)),
  ]);

  const versions = versionsOf(draft.code, {
    container: TYPE,
    definition: new RegExp(`^[^=]*[\\w>\\]] ${functionName} ?\\(`),
  });
  const chosen = chooseVersion(versions, className);
  if (!chosen && !draft.code.includes(functionName)) throw noFunction(functionName);
  erase(draft, earlierMembers(draft.code, versions, chosen));

  const head = [...IMPORTS, ...kept].join(' ').replaceAll('\n', ' ');
  const binaryName = chosen?.path.join('$') ?? className;
  return {
    solution: 'Submission.java',
    lastCharacter: 0xffff,
    files: {
      'Submission.java': `${head} ${draft.text}\n`,
      'puzzles/Driver.java': javaDriver(binaryName, target),
      'javafx/util/Pair.java': PAIR,
    },
  };
}
