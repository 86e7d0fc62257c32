import { capitalised } from '../defined';
import type { Target } from '../target';
import { CHARACTER, draftOf, erase, eraseMatches, STRING, type Draft } from './draft';
import { goDriver, olderGo } from './go-driver';
import { itemsOf, superseded, type Item } from './outline';
import { needSignature, noFunction, type Program } from './program';

const RAW_STRING = /`[^`]*`/;
/** Where a solution's tests are. They may use libraries that are not at hand. */
const TEST = /^func (?:main ?\(|(?:Test|Benchmark)\w* ?\(\w+ \*testing\.)/;

/** What LeetCode imports for a solution that uses it. */
const PACKAGES = `bufio bytes cmp container/heap container/list container/ring errors fmt io maps
  math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode
  unicode/utf8`.split(/\s+/);

/** The packages of the library gods, which it imports as well. Version 2 has type parameters. */
const GODS = `lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashmap
  maps/linkedhashmap maps/treemap queues/arrayqueue queues/circularbuffer queues/linkedlistqueue
  queues/priorityqueue sets/hashset sets/linkedhashset sets/treeset stacks/arraystack
  stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree`.split(
  /\s+/,
);

const lastPart = (path: string): string => path.replace(/\/v\d+$/, '').replace(/^.*\//, '');

/** The name that an item declares. That of a method includes its receiver's type. */
function nameOf({ head }: Item): string | undefined {
  const method = /^func ?\((?:\p{IDC}+ ?)??\*?(\p{IDC}+)\) ?(\p{IDC}+)/u.exec(head);
  if (method) return `${method[1]}.${method[2]}`;
  const name = /^(?:func|type|var|const) (\p{IDC}+)/u.exec(head)?.[1];
  return name === '_' || name === 'init' ? undefined : name;
}

/** Erases the user's imports, and gives the path of each by the name that it goes under. */
function takeImports(draft: Draft, items: Item[]): [name: string, path: string][] {
  const declarations = items.filter(({ head }) => /^import\b/.test(head));
  const imports = declarations.flatMap(({ start, end }) => {
    const text = draft.text.slice(start, end).replace(/\/\/.*|\/\*[^]*?\*\/|\bimport\b/g, '');
    return [...text.matchAll(/([\w.]*)[ \t]*"(.+?)"/g)];
  });
  erase(draft, declarations);
  return imports.map(([, alias, path]) => [alias || lastPart(path), path]);
}

export function goProgram(source: string, target: Target): Program {
  const { parameters } = needSignature(target);
  const draft = draftOf(source, [RAW_STRING, STRING, CHARACTER]);
  eraseMatches(draft, /^[ \t]*package[ \t]+[^\s;]+;?/gm);
  const items = itemsOf(draft.code, undefined, (mark) => mark === '\n');
  const ownImports = takeImports(draft, items);
  erase(draft, [...superseded(items, nameOf), ...items.filter(({ head }) => TEST.test(head))]);

  const names = items.map(nameOf);
  const { functionName } = target;
  const callee = [functionName, capitalised(functionName)].find((name) => names.includes(name));
  if (!callee && !draft.code.includes(functionName)) throw noFunction(functionName);

  // An unused import is an error in Go, so only the packages that the code names are imported.
  const uses = (name: string): boolean => new RegExp(`(?<![\\w.])${name}\\.[A-Z]`).test(draft.code);
  const hasVariable = (name: string): boolean =>
    names.includes(name) || new RegExp(`\\b${name}\\s*:=|\\bvar\\s+${name}\\b`).test(draft.code);
  const isGeneric = new RegExp(`\\b(?:${GODS.map(lastPart).join('|')})\\.\\w+\\[`).test(draft.code);
  const gods = GODS.map((path) => `github.com/emirpasic/gods/${isGeneric ? 'v2/' : ''}${path}`);
  const offered = [...PACKAGES, ...gods]
    .map((path) => [lastPart(path), path] as const)
    .filter(([name]) => !hasVariable(name) || new RegExp(`\\b${name}\\.New`).test(draft.code));
  const imports = [...new Map([...offered, ...ownImports])]
    .filter(([name, path]) => (name === '.' ? !path.includes('.') : uses(name)))
    .map(([name, path]) => `import ${name} "${path}"; `);

  return {
    solution: 'solution.go',
    lastCharacter: 0xff,
    files: {
      'solution.go': `package main; ${imports.join('')}${draft.text}\n`,
      'driver.go': goDriver(callee ?? functionName, parameters),
      'older.go': olderGo(['min', 'max'].filter((name) => !names.includes(name))),
    },
  };
}
