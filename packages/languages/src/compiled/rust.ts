import { snakeCase } from '../starter';
import type { Target } from '../target';
import { CHARACTER, draftOf, erase, eraseMatches, spanOf, type Draft, type Span } from './draft';
import { chooseVersion, itemsOf, superseded, versionsOf, type Item } from './outline';
import { needSignature, noFunction, type Program } from './program';
import { rustDriver } from './rust-driver';

const RAW_STRING = /\bb?r(#*)"[^]*?"\1/;
const STRING = /"(?:[^"\\]|\\[^])*"/;
/** Tests, and what ties a file to the rest of its author's crate. */
const UNWANTED =
  /#\[(?:cfg\(test\)|test)\]|\bfn main ?\(|\b(?:use|impl) (?:crate|super)::(?:.* for |[^;]*;|[\w:]*::$|$)|\bmod \w+;/;
const DECLARATION =
  /^(?:#\[.*\] ?)?(?:pub\S* )?(?:const )?(fn|struct|enum|type|trait|const|static(?: mut)?) (\p{IDC}+)/u;
const USED_NAME = /\b(?:\w+::)*(?!self\b|_\b)(\w+)\s*(?:,|(?=[};]))/g;
const INHERENT_IMPL = /\bimpl (?:\w+::)*(\p{IDC}+)$/u;
const CRATE = /^(?:#\[.*\] ?)?(?:pub )?(?:use|extern crate) (?:::)?([a-z_]\w*)/;
const JUDGE_CRATES = ['std', 'core', 'alloc', 'self', 'rand', 'regex', 'itertools'];

function keyOf({ head }: Item): string | undefined {
  return /^impl\b.* for /.test(head) ? head : DECLARATION.exec(head)?.[2];
}

/** What later versions declare again. The functions of a type may stand in several `impl` blocks. */
function earlierVersions({ code }: Draft, items: Item[]): Span[] {
  const members = items.flatMap(({ head, body }) => {
    const type = INHERENT_IMPL.exec(head)?.[1];
    return type && body ? itemsOf(code, body).map((member) => ({ ...member, type })) : [];
  });
  const types = new Set(members.map(({ type }) => type));
  const blocks = [...types].map((name) => members.filter(({ type }) => type === name));
  return [items, ...blocks].flatMap((block) => superseded(block, keyOf));
}

/** Each name that a `use` brings in for the second time, which Rust refuses. */
function repeatedUses({ code }: Draft, items: Item[]): Span[] {
  const seen = new Set<string>();
  const repeats: Span[] = [];
  for (const item of items.filter(({ head }) => head.startsWith('use '))) {
    for (const match of code.slice(item.start, item.end).matchAll(USED_NAME)) {
      const { start, end } = spanOf(match);
      const inList = { start: item.start + start, end: item.start + end };
      if (seen.has(match[1])) repeats.push(item.body ? inList : item);
      seen.add(match[1]);
    }
  }
  return repeats;
}

/** Each `use` of a crate that the judge lacks. It can serve only the file's own `main` and tests. */
function foreignUses({ code }: Draft, items: Item[]): Item[] {
  const crateOf = ({ head }: Item): string | undefined => CRATE.exec(head)?.[1];
  const brings = (item: Item, name: string): boolean =>
    new RegExp(`\\bmod ${name}\\b`).test(item.head) ||
    ((crateOf(item) ?? name) !== name &&
      new RegExp(`\\b${name}\\b`).test(code.slice(item.start, item.end)));
  return items.filter((item) => {
    const crate = crateOf(item);
    return crate && !JUDGE_CRATES.includes(crate) && !items.some((other) => brings(other, crate));
  });
}

export function rustProgram(source: string, target: Target): Program {
  const { className, parameters } = needSignature(target);
  const draft = draftOf(source, [RAW_STRING, STRING, CHARACTER]);
  // What describes a whole crate may not stand in a file that another includes.
  eraseMatches(draft, /#!\[.*\]/g);
  draft.text = draft.text.replace(/(?<=\/[/*])!/g, (mark, at: number) =>
    /^\s*$/.test(draft.code.slice(at - 2, at + 1)) ? ' ' : mark,
  );
  const items = itemsOf(draft.code);
  erase(draft, [
    ...items.filter(({ head }) => UNWANTED.test(head)),
    ...earlierVersions(draft, items),
    ...foreignUses(draft, items),
  ]);
  erase(draft, repeatedUses(draft, itemsOf(draft.code)));

  const usual = snakeCase(target.functionName);
  const definition = new RegExp(`\\bfn (${usual}|${target.functionName}) ?[(<]`);
  const container = /\b(?:impl|mod) (?:.* for )?(?:\w+::)*(\p{IDC}+)$/u;
  const chosen = chooseVersion(versionsOf(draft.code, { container, definition }), className);
  if (!chosen && !definition.test(draft.code)) throw noFunction(usual);

  const head = chosen?.item.head ?? '';
  const path = chosen?.path ?? [className];
  const types = [...new Set([className, ...path.slice(0, 1)])];
  const isDeclared = (name: string): boolean =>
    itemsOf(draft.code).some(({ head }) =>
      new RegExp(`\\b(?:struct|enum|type|mod) ${name}(?!\\p{IDC})`, 'u').test(head),
    );
  const driver = rustDriver(parameters, {
    path: [...path, definition.exec(head)?.[1] ?? usual],
    header: head,
    missingTypes: types.filter((name) => !isDeclared(name)),
  });
  return {
    solution: 'solution.rs',
    lastCharacter: 0x10ffff,
    files: { 'solution.rs': `${draft.text}\n`, 'driver.rs': driver },
  };
}
