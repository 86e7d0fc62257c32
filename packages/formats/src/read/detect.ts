import { InputError } from '@puzzles/engine';
import { isList, type Schema } from '../case';
import { isAccepted } from '../refusal';
import { findHeader, type Header } from './csv/header';
import { isBlank } from './form';
import type { InputForm } from './input-forms';
import { isField, rolesOf } from './names';
import { classify } from './paste/lines';
import { caseOfLine } from './plain';

export type Detected =
  | { form: 'json' | 'plain' }
  | { form: 'csv'; header: Header }
  | { form: 'paste'; statement: boolean };

/** How much of the sample is known: all that counts, or what came before a pause, or some. */
export type Extent = 'whole' | 'paused' | 'growing';

/** The form is decided from this many non-empty lines. */
export const SAMPLE_LINES = 100;

const JSON_START = /^\s*(?:```\w*\s+)?(?:\{\s*["}]|\[\s*(?:[[{"\]]|-?\d[\d.eE+]*\s*,))/;
const JSON_LINE = /^\s*(?:\{\s*(?:"|$)|\[\s*(?:[{"]|-?\d+\s*,.*\[)|"[^"]*"\s*:|\}\s*,?$)/;
const PASTED_VALUE = /^(?:["“][^"”]*["”],?|-?\d+|[\d\s,+-]*[{[][\d\s,+-]*[\]}]?,?)$/;

function isMostly(lines: readonly string[], kind: { test(text: string): boolean }): boolean {
  return lines.filter((text) => kind.test(text)).length * 2 > lines.length;
}

function isStatement(lines: readonly string[]): boolean {
  return lines.some(
    (text) => classify(text).kind !== 'other' && !/^(?:case|example) \d+$/i.test(text),
  );
}

/** Whether a line is a valid case all in one letter case, which a title such as `Week 3` is not. */
function isSurelyPlain(puzzle: Schema, text: string): boolean {
  if (text !== text.toUpperCase() && text !== text.toLowerCase()) return false;
  const { fields } = caseOfLine(puzzle)(text, 0);
  return fields !== undefined && isAccepted(() => puzzle.parse(fields));
}

/**
 * The form of an input that begins with `sample`, or undefined if more of it must be seen. A form
 * that is `forced` skips only the choice: a table still needs its header.
 */
export function detect(
  puzzle: Schema,
  sample: string,
  extent: Extent,
  forced?: InputForm,
): Detected | undefined {
  if (forced === 'json' || forced === 'plain') return { form: forced };
  if (!forced && JSON_START.test(sample)) return { form: 'json' };

  const all = sample.split('\n');
  if (extent !== 'whole') all.pop();
  const lines = all.filter((text) => !isBlank(text)).map((text) => text.trim());
  const statement = isStatement(lines);
  const header = forced === 'paste' ? undefined : findHeader(puzzle, all);
  if (header?.missing.length === 0) return { form: 'csv', header };
  if (extent === 'growing' || (extent === 'paused' && lines.length === 0)) return undefined;

  if (header?.missing.every(isList) && !statement) return { form: 'csv', header };
  if (forced === 'csv') {
    if (header) return { form: 'csv', header };
    if (extent === 'paused') return undefined;
    const names = puzzle.fields.map((field) => field.name).join(', ');
    throw new InputError(`no header in the first ${SAMPLE_LINES} lines names the fields: ${names}`);
  }
  if (!forced && !statement && isMostly(lines, JSON_LINE)) return { form: 'json' };

  const roleOf = rolesOf(puzzle);
  const assigns = lines.some((text) => isField(roleOf(/^(\w+)\s*=(?!>)/.exec(text)?.[1] ?? '')));
  const pasted = isMostly(lines, PASTED_VALUE) && lines.some((text) => /["“{[]/.test(text));
  // In a statement, plain lines would pass for prose; a stray label must not cost them their answers.
  const plain = { test: (text: string) => /^[\w\s*-]+$/.test(text) && isSurelyPlain(puzzle, text) };
  if (forced || ((statement || assigns || pasted) && !isMostly(lines, plain)))
    return { form: 'paste', statement };

  if (extent === 'paused') {
    return lines.some((text) => isSurelyPlain(puzzle, text)) && !header
      ? { form: 'plain' }
      : undefined;
  }
  // A header that names only some of the fields is refused by name, not solved as a case.
  return header ? { form: 'csv', header } : { form: 'plain' };
}
