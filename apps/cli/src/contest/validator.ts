/** Writes the input validator: a Python program, whose one part that varies is `read_case`. */
import type { TypedField } from '@puzzles/engine';
import { shapeOf } from '@puzzles/engine/solver';
import { MOST_IN_FILE, type Layout } from './layout';
import readField from './python/fields.py';
import readLines from './python/lines.py';

type Whole = number | bigint;

const WIDEST = {
  integer: [-(2 ** 31), 2 ** 31 - 1],
  long: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  character: undefined,
} as const;

const PLAIN_INTEGER = /^(?:0|-?[1-9]\d*)$/;

const READ_INPUT: Record<Layout['cases'], string> = {
  one: 'read_case()',
  counted: `for _ in range(integer(read_line(), (1, ${MOST_IN_FILE}), "the number of cases")):\n    read_case()`,
  untilEnd: 'read_case()\nwhile not at_end():\n    read_case()',
};

const tuple = ([min, max]: readonly [Whole, Whole]): string => `(${min}, ${max})`;

/** The least and the greatest of at least one number, as a tuple. */
function spanOf(numbers: readonly Whole[]): string {
  return tuple([
    numbers.reduce((a, b) => (b < a ? b : a)),
    numbers.reduce((a, b) => (b > a ? b : a)),
  ]);
}

const readCase = (body: string[]): string =>
  `def read_case():\n${body.map((line) => `    ${line}\n`).join('')}`;

function fieldCall(field: TypedField): string {
  const { item, levels } = shapeOf(field.type);
  const { length, innerLength, range = WIDEST[item], alphabet } = field;
  const name = JSON.stringify(field.name);
  const parts = [
    name,
    `[${levels.map((level) => `"${level}"`).join(', ')}]`,
    length && `length=${tuple(length)}`,
    innerLength && `inner_length=${tuple(innerLength)}`,
    range && `span=${tuple(range)}`,
    alphabet && `alphabet=${JSON.stringify(alphabet)}`,
    field.rectangular && 'rectangular=True',
    field.distinct && 'distinct=True',
  ];
  return `case[${name}] = read_field(${parts.filter(Boolean).join(', ')})`;
}

/** A `read_case` for the contest layout, with the limits that the fields state. */
export function readerOfFields(fields: readonly TypedField[]): string {
  const further = '# Any further rule goes here, as require(condition, "the rule in words").';
  return `${readField}\n\n${readCase(['case = {}', ...fields.map(fieldCall), further])}`;
}

/** Reads a line that is like these, in the number of its words and in what they hold. */
function lineLike(lines: readonly string[]): string[] {
  const rows = lines.map((line) => (line === '' ? [] : line.split(' ')));
  const words = rows.flat();
  const alphabetOf = (texts: readonly string[]): string =>
    JSON.stringify([...new Set(texts.join(''))].sort().join(''));
  const lengthOf = (texts: readonly string[]): string =>
    spanOf(texts.map((text) => Array.from(text).length));
  if (words.length === 0 || words.includes(''))
    return [`text(read_line(), ${alphabetOf(lines)}, ${lengthOf(lines)}, "the line")`];
  const check = words.every((word) => PLAIN_INTEGER.test(word))
    ? `integer(word, ${spanOf(words.map(BigInt))}, "a value")`
    : `text(word, ${alphabetOf(words)}, ${lengthOf(words)}, "a value")`;
  return [
    'words = read_words()',
    `require_within(len(words), ${spanOf(rows.map((row) => row.length))}, "the number of values")`,
    'for word in words:',
    `    ${check}`,
  ];
}

/** A `read_case` for inputs whose limits are stated nowhere: it takes what is like these. */
export function readerLike(inputs: readonly string[]): string {
  const cases = inputs.map((input) => input.split('\n').slice(0, -1));
  const note =
    "# These limits are those of the package's own cases. Put the statement's in their place.";
  const height = cases[0].length;
  const body = cases.every((lines) => lines.length === height)
    ? cases[0].flatMap((_, at) => lineLike(cases.map((lines) => lines[at])))
    : ['while not at_end():', ...lineLike(cases.flat()).map((line) => `    ${line}`)];
  return readCase([note, ...body]);
}

export function validatorOf(reader: string, { cases }: Layout): string {
  const end = 'require(at_end() and not unfinished, "the input must end here")\nsys.exit(42)';
  return [readLines, reader, `${READ_INPUT[cases]}\n${end}\n`].join('\n\n');
}
