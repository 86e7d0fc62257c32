// Writes cases in each form that people have them in. A value that is undefined has been lost.
import { lineFields } from '../src/case';

const hasList = (schema) => schema.fields.some(({ kind }) => kind === 'integers');

export const headerOf = (schema) => lineFields(schema).map(({ name }) => name);

export const valuesOf = (schema, one) => headerOf(schema).flatMap((name) => one[name] ?? '');

const cellsOf = (schema, one) => headerOf(schema).map((name) => [one[name] ?? ''].flat().join(' '));

/** The values as a language writes them, each with its name. */
function literalsOf(schema, one, [open, close] = '[]', mark = '"') {
  return lineFields(schema)
    .filter(({ name }) => one[name] !== undefined)
    .map(({ name, kind }) => {
      if (kind === 'integers') return { name, text: open + one[name].join(', ') + close };
      return { name, text: kind === 'text' ? mark + one[name] + mark : one[name] };
    });
}

const bare = (...given) => literalsOf(...given).map(({ text }) => text);
const named = (sign, ...given) => literalsOf(...given).map(({ name, text }) => name + sign + text);
const each = (write) => (schema, cases) =>
  cases.map((one, at) => write(schema, one, at)).join('\n');

const table =
  (writeRow, between = []) =>
  (schema, cases) =>
    [
      writeRow([...headerOf(schema), 'expected']),
      ...between,
      ...cases.map((one) => writeRow([...cellsOf(schema, one), one.expected])),
    ].join('\n');

const plainWith = (separator) => each((schema, one) => valuesOf(schema, one).join(separator));

/**
 * `claims`: the form has the expected answers. `showsGaps`: a lost value leaves a trace in it.
 * `labels` matches the words that mark its cases.
 */
export const FORMS = [
  { name: 'plain lines', kind: 'plain', write: plainWith(' ') },
  { name: 'lines with commas', kind: 'plain', showsGaps: true, write: plainWith(',') },
  { name: 'lines with tabs', kind: 'plain', showsGaps: true, write: plainWith('\t') },
  {
    name: 'lines with answers',
    kind: 'plain',
    claims: true,
    write: each((schema, one) => `${valuesOf(schema, one).join(' ')} => ${one.expected}`),
  },
  {
    name: 'tuples',
    kind: 'plain',
    claims: true,
    write: each((schema, one) => `(${bare(schema, one).join(', ')}, ${one.expected}),`),
  },
  { name: 'CSV', kind: 'table', claims: true, write: table((cells) => cells.join()) },
  {
    name: 'a table with semicolons',
    kind: 'table',
    claims: true,
    write: table((cells) => cells.join(';')),
  },
  {
    name: 'a table with tabs and quotes',
    kind: 'table',
    claims: true,
    write: table((cells) => cells.map((cell) => `"${cell}"`).join('\t')),
  },
  {
    name: 'a Markdown table',
    kind: 'table',
    claims: true,
    write: table((cells) => `| ${cells.map((cell) => `\`${cell}\``).join(' | ')} |`, ['|:-:|---|']),
  },
  {
    name: 'an HTML table',
    kind: 'table',
    claims: true,
    write: table((cells) => `<tr>\n<td>${cells.join('</td><td>')}</td>\n</tr>`),
  },
  {
    name: 'JSON Lines',
    kind: 'json',
    claims: true,
    showsGaps: true,
    write: each((_, one) => JSON.stringify(one)),
  },
  {
    name: 'a JSON array',
    kind: 'json',
    claims: true,
    showsGaps: true,
    write: (_, cases) => JSON.stringify(cases, null, 2),
  },
  {
    name: 'a Python list',
    kind: 'json',
    claims: true,
    write: (schema, cases) =>
      `cases = [\n${each((_, one) => `    (${bare(schema, one, '[]', "'").join(', ')}, ${one.expected}),`)(schema, cases)}\n]`,
  },
  {
    name: 'JavaScript objects',
    kind: 'json',
    showsGaps: true,
    write: each((schema, one) => `{ ${named(': ', schema, one).join(', ')} },`),
  },
  {
    name: 'a test-case box',
    kind: 'paste',
    write: each((schema, one) => bare(schema, one).join('\n')),
  },
  {
    name: 'a box with answers',
    kind: 'paste',
    claims: true,
    showsGaps: true,
    write: each((schema, one) => `${bare(schema, one).join('\n')}\n${one.expected}\n`),
  },
  {
    name: "LeetCode's statement",
    kind: 'paste',
    claims: true,
    showsGaps: true,
    labels: /Example|Input|Output/g,
    write: each(
      (schema, one, at) =>
        `Example ${at + 1}:\nInput: ${named(' = ', schema, one).join(', ')}\nOutput: ${one.expected}\nExplanation: it takes no more than that.\n`,
    ),
  },
  {
    name: 'a Chinese statement',
    kind: 'paste',
    claims: true,
    showsGaps: true,
    labels: /示例|输入|输出/g,
    write: each(
      (schema, one, at) =>
        `示例 ${at + 1}：\n输入：${named(' = ', schema, one).join(', ')}\n输出：${one.expected}\n`,
    ),
  },
  {
    name: 'a result panel',
    kind: 'paste',
    claims: true,
    showsGaps: true,
    labels: /Input|Expected/g,
    write: each(
      (schema, one) =>
        `Input\n${named(' =\n', schema, one).join('\n')}\nOutput\n9\nExpected\n${one.expected}`,
    ),
  },
  {
    name: "TopCoder's statement",
    kind: 'paste',
    claims: true,
    showsGaps: true,
    labels: /^\d\)|Returns/gm,
    write: each(
      (schema, one, at) =>
        `${at})\n\t\n${bare(schema, one, '{}').join('\n')}\nReturns: ${one.expected}\nThere is no shorter way to do it.`,
    ),
  },
  {
    name: 'a Greed sample',
    kind: 'greed',
    claims: true,
    showsGaps: true,
    suits: hasList,
    write: each((_, one, at) =>
      [`-- Example ${at}`, one.start, one.goal, one.holes.length, ...one.holes, '', one.expected]
        .filter((line) => line !== undefined)
        .join('\n'),
    ),
  },
];
