import type { Target } from '../target';
import { cppDriver } from './cpp-driver';
import { CPP_PRELUDES } from './cpp-prelude';
import { CHARACTER, draftOf, erase, spanOf, STRING, type Draft, type Span } from './draft';
import {
  chooseVersion,
  earlierMembers,
  itemsOf,
  superseded,
  versionsOf,
  type EndsAt,
  type Item,
  type Version,
} from './outline';
import { needSignature, noFunction, type Program } from './program';

const RAW_STRING = /\bR"(\w*)\([^]*?\)\1"/;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/;
const CONDITIONAL = /^[ \t]*#[ \t]*(?:if|el|endif)/m;
const MAIN = /^(?:\w+ )?main ?\(/;
/** The marks in `1'000'000` open no character. */
const SEPARATED_NUMBER = /\b\d\w*(?:'\w+)+/;
const TYPE = /^[^(]*\b(?:class|struct|union|enum)\b[^(]*$/;

/** Variables may follow a type's closing brace, so a type ends only at its semicolon. */
const endsAt: EndsAt = (mark, head) => mark === '}' && !TYPE.test(head);

function keyOf({ head, body }: Item): string | undefined {
  if (/^(?:inline )?namespace\b|^extern\b|^using\b/.test(head)) return undefined;
  const type = body && /^(?:class|struct) (\p{IDC}+)[^<(]*$/u.exec(head)?.[1];
  return type ?? (body ? head : head.split('=')[0]).replaceAll(' ', '');
}

/** Whether there are several versions, and no `#if` between them that picks one. */
function clash({ text }: Draft, versions: Version[]): boolean {
  if (versions.length < 2) return false;
  const { start, body } = versions[versions.length - 1].item;
  return !CONDITIONAL.test(text.slice(versions[0].item.end, body?.start ?? start));
}

/** An item, but for the directives and the `public:` in its span, which serve later code too. */
function ownSpans({ text, code }: Draft, { start, end }: Span): Span[] {
  const labels = /^(?:\s*(?:public|protected|private)\s*:)*/.exec(code.slice(start, end));
  const from = start + (labels?.[0].length ?? 0);
  const directives = [...text.slice(from, end).matchAll(new RegExp(DIRECTIVE, 'gm'))].map(spanOf);
  const starts = [0, ...directives.map((span) => span.end)];
  const ends = [...directives.map((span) => span.start), end - from];
  return starts.map((at, index) => ({ start: from + at, end: from + ends[index] }));
}

/** `hasHeader` says whether a file of the user's own, named by an `#include "..."`, exists. */
export function cppProgram(
  source: string,
  target: Target,
  hasHeader: (path: string) => boolean,
): Program {
  const { functionName } = target;
  const { className } = needSignature(target);
  const draft = draftOf(source, [DIRECTIVE, RAW_STRING, STRING, SEPARATED_NUMBER, CHARACTER]);

  // `#line` would renumber the lines, and a missing header seldom holds more than the judge's.
  const directives = [...draft.text.matchAll(/^[ \t]*#[ \t]*(?:line\b.*|include[ \t]*"(.*?)")/gm)];
  erase(draft, directives.filter(({ 1: path }) => !path || !hasHeader(path)).map(spanOf));

  const versions = versionsOf(draft.code, {
    container: /^(?:[^(]*\b(?:class|struct)|namespace)\b ?(\p{IDC}+(?:::\p{IDC}+)*)?[^(]*$/u,
    definition: new RegExp(`^[^=(]*[\\w>*&] ?\\b${functionName} ?\\(`),
    endsAt,
  });
  const chosen = chooseVersion(versions, className);
  if (!chosen && !draft.code.includes(functionName)) throw noFunction(functionName);

  const items = itemsOf(draft.code, undefined, endsAt);
  const unwanted = items.filter(({ head, body }) => body && MAIN.test(head));
  const rivals = versions.filter(({ path }) => path.join() === chosen?.path.join());
  if (clash(draft, rivals)) {
    unwanted.push(...superseded(items, keyOf), ...earlierMembers(draft.code, versions, chosen));
  }
  erase(
    draft,
    unwanted.flatMap((item) => ownSpans(draft, item)),
  );

  const path = chosen?.path ?? [className];
  const owner = path.join('::');
  const isMethod =
    path.length > 0 && !new RegExp(`\\bnamespace\\s+${path.at(-1) ?? ''}\\s*\\{`).test(draft.code);
  const callee = isMethod
    ? { type: owner, functionName }
    : { functionName: `${owner}::${functionName}` };
  return {
    solution: 'solution.cpp',
    lastCharacter: 0x7f,
    files: {
      'solution.cpp': `${draft.text}\n`,
      'driver.cpp': cppDriver({ ...callee, header: chosen?.item.head ?? '' }, target),
      ...CPP_PRELUDES.files,
    },
  };
}
