// Random cases are written in every form and disturbed as people disturb them. The reader must give
// the same cases, or say why not.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { balls, cells, study } from './schemas';
import { FORMS, headerOf, valuesOf } from './writing';

const row = fc.stringMatching(/^[RGBYW]{1,9}$/);
// Numbers on both sides of 1,000, where grouping begins. A trip of 0 or 1 could pass for an index.
const cell = fc.oneof(fc.integer({ min: 7, max: 999 }), fc.integer({ min: 1000, max: 9_999_999 }));
const signed = fc
  .oneof(
    cell,
    cell,
    cell.map((number) => -number),
  )
  .map(String);
const expected = fc.integer({ min: -1, max: 6 }).map(String);
const listOf = (one) => fc.array(one, { minLength: 3, maxLength: 6 });

const PUZZLES = [
  ['balls', balls, listOf(fc.record({ board: row, hand: row, expected }))],
  [
    'cells',
    cells,
    listOf(
      fc.record({
        start: signed,
        goal: signed,
        holes: fc.array(signed, { minLength: 1, maxLength: 4 }),
        expected,
      }),
    ),
  ],
];

const lineByLine = (change) => (text) => text.split('\n').map(change).join('\n');
const escapeHtml = (text) => text.replaceAll('>', '&gt;').replaceAll('"', '&quot;');

/** Changes after which an input must read as before. Each says which kinds of form it is made to. */
const HARMLESS = [
  ['nothing', /./, (text) => text],
  ['Windows line ends and a mark', /./, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
  ['a title', /./, (text) => `Week 3\n\n${text}`],
  ['a comment', /./, (text) => `// saved on Monday\n${text}`],
  ['a fence', /./, (text) => `\`\`\`\n${text}\n\`\`\``],
  ['comment markers', /plain|paste/, lineByLine((line) => `// ${line}`)],
  ['a quotation', /plain|paste/, lineByLine((line) => `> ${line}`)],
  ['HTML', /plain|paste/, (text) => `<pre>\n${escapeHtml(text)}\n</pre>`],
  ['full-width marks', /paste/, (text) => text.replaceAll(': ', '：').replaceAll(', ', '，')],
  ['bold labels', /paste/, (text) => text.replace(/^\w+:/gm, '**$&**')],
  ['spaced labels', /paste/, (text) => text.replace(/^(\w+):/gm, '$1 :')],
  ['a count', /plain/, (text) => `${text.split('\n').length}\n${text}`],
  ['a typeset minus', /plain|paste|table/, (text) => text.replace(/-(?=\d)/g, '−')],
];

const groupedBy = (mark) => (digits) => digits.replace(/\B(?=(\d{3})+$)/g, mark);
const LOCALES = [
  ...['.', "'", '\u00a0', '\u202f', '_'].map(groupedBy),
  (digits) => `${digits}.0`,
  (digits) => `${digits},00`,
  (digits) => `${groupedBy(',')(digits)}.00`,
  (digits) => Number(digits).toExponential(),
];

const RUNS = { seed: 11, numRuns: 8 };
const pick = fc.nat(1000);

describe.each(PUZZLES)('%s', (_, schema, someCases) => {
  const forms = FORMS.filter((form) => form.suits?.(schema) ?? true);
  const briefsOf = (form, cases) =>
    cases.map(
      (one) => valuesOf(schema, one).join(' ') + (form.claims ? ` => ${one.expected}` : ''),
    );

  /** Every case that is read is one that was written, in order, or else something was said. */
  function expectSameOrTold(text, written) {
    const { briefs, warnings } = study(schema, text);
    const read = briefs.filter((brief) => !brief.startsWith('!'));
    const isTold = read.length < briefs.length || warnings.length > 0;
    if (!isTold) expect(read, text).toEqual(written);
    return read;
  }

  test.each(forms)('$name reads the same after any harmless change', (form) => {
    fc.assert(
      fc.property(someCases, (cases) => {
        for (const [name, kinds, change] of HARMLESS) {
          if (!kinds.test(form.kind)) continue;
          const text = change(form.write(schema, cases));
          expect(study(schema, text).briefs, `${name}:\n${text}`).toEqual(briefsOf(form, cases));
        }
      }),
      { ...RUNS, numRuns: 2 },
    );
  });

  test.each(forms)('$name loses no other case with a value', (form) => {
    const scalars = schema.fields.filter((field) => field.kind !== 'integers' && !field.default);
    fc.assert(
      fc.property(someCases, pick, fc.constantFrom(...scalars), (cases, at, { name }) => {
        const spoilt = at % cases.length;
        const written = briefsOf(form, cases);
        const text = form.write(schema, cases.with(spoilt, { ...cases[spoilt], [name]: '?!' }));
        const read = expectSameOrTold(text, written);
        expect(read, text).toEqual(written.toSpliced(spoilt, 1));
      }),
      RUNS,
    );
  });

  test.each(forms.filter((form) => form.showsGaps))('$name reports a lost value', (form) => {
    fc.assert(
      fc.property(someCases, pick, fc.nat(1), (cases, at, field) => {
        const spoilt = at % cases.length;
        const written = briefsOf(form, cases);
        const lost = { ...cases[spoilt], [schema.fields[field].name]: undefined };
        const read = expectSameOrTold(form.write(schema, cases.with(spoilt, lost)), written);
        expect(read).toEqual(expect.arrayContaining(written.toSpliced(spoilt, 1)));
      }),
      RUNS,
    );
  });

  test.each(forms.filter(({ labels }) => labels))('$name survives a changed label', (form) => {
    const changes = [
      (word) => word.slice(1),
      (word) => `${word}x`,
      (word) => word.toUpperCase(),
      () => 'Datos',
      () => '',
    ];
    fc.assert(
      fc.property(someCases, pick, fc.constantFrom(...changes), (cases, at, change) => {
        const text = form.write(schema, cases);
        const chosen = at % text.match(form.labels).length;
        let seen = 0;
        const changed = text.replace(form.labels, (word) =>
          seen++ === chosen ? change(word) : word,
        );
        expectSameOrTold(changed, briefsOf(form, cases));
      }),
      { ...RUNS, numRuns: 25 },
    );
  });

  test.each([
    ['plain lines', (rows) => rows.map((values, at) => `${at + 1} ${values.join(' ')}`)],
    [
      'pandas',
      (rows) => [
        `,${headerOf(schema).join()}`,
        ...rows.map((values, at) => `${at},${values.join()}`),
      ],
    ],
    [
      'a printed frame',
      (rows) => [
        `   ${headerOf(schema).join('  ')}`,
        ...rows.map((values, at) => `${at}  ${values.join('  ')}`),
      ],
    ],
    [
      'R without quotes',
      (rows) => [
        headerOf(schema).join('\t'),
        ...rows.map((values, at) => `${at + 1}\t${values.join('\t')}`),
      ],
    ],
  ])('an index in %s is set aside or reported', (_, write) => {
    fc.assert(
      fc.property(someCases, (cases) => {
        const rows = cases.map((one) => valuesOf(schema, one));
        expectSameOrTold(
          write(rows).join('\n'),
          rows.map((values) => values.join(' ')),
        );
      }),
      RUNS,
    );
  });
});

test.each(FORMS.filter(({ name }) => /tabs|semicolons|LeetCode|TopCoder|box/.test(name)))(
  "$name reads a locale's numbers rightly or not at all",
  (form) => {
    fc.assert(
      fc.property(PUZZLES[1][2], (cases) => {
        const written = cases.map((one) => valuesOf(cells, one).join(' '));
        for (const spell of LOCALES) {
          const spelt = cases.map((one) => ({
            ...one,
            start: spell(one.start),
            goal: spell(one.goal),
            holes: one.holes.map(spell),
          }));
          const text = form.write(cells, spelt);
          const read = study(cells, text).briefs.filter((brief) => !brief.startsWith('!'));
          expect(written, text).toEqual(
            expect.arrayContaining(read.map((brief) => brief.replace(/ =>.*/, ''))),
          );
        }
      }),
      RUNS,
    );
  },
);
