import { cubeRoll } from '@puzzles/core-cuberoll';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDraft } from '../src/address/draft';
import { formatLink, linkTo, parseLink } from '../src/address/link';
import { inTab, splitTab, TABS } from '../src/address/tabs';
import { PUZZLES } from '../src/puzzles';

describe('the stored format', () => {
  test.each([
    ['#/zuma?board=WWRRBBWW&hand=WRBRW', { board: 'WWRRBBWW', hand: 'WRBRW', runLength: '3' }],
    ['#/zuma?board=RB&hand=*&runLength=4', { board: 'RB', hand: '*', runLength: '4' }],
    ['#/zuma?board=&hand=', { board: '', hand: '', runLength: '3' }],
    ['#/cuberoll?start=10&goal=21&holes=38,45', { start: '10', goal: '21', holes: '38,45' }],
    ['#/cuberoll?start=-4&goal=-1&holes=', { start: '-4', goal: '-1', holes: '' }],
  ])('%s', async (link, texts) => {
    const { draft, fault } = await parseLink(link);
    expect([draft.texts, fault, readDraft(draft).valid]).toEqual([texts, undefined, true]);
    expect(formatLink(draft)).toBe(link);
  });

  test.each([
    '#/CubeRoll/?GOAL=2&start=1',
    '#cuberoll?initPos=1&goalPos=2&holePos=',
    '#/cuberoll?start=1&goal=2&from=a-forum',
  ])('%s is read leniently', async (link) => {
    expect(formatLink((await parseLink(link)).draft)).toBe('#/cuberoll?start=1&goal=2&holes=');
  });

  test.each([
    ['#/chess', 'expected zuma or cuberoll'],
    ['#/zuma?board=RR', 'no "hand"'],
    ['#?board=RR', 'expected zuma or cuberoll'],
  ])('%s is broken', async (link, fault) => {
    expect((await parseLink(link)).fault).toContain(fault);
  });

  test.each([
    ['#/cuberoll?start=1&goal=2&hole=15', 'Ignored "hole"'],
    ['#/cuberoll?start=1&goal=2&holes=3&holes=4', '"holes" more than once'],
    ['#/cuberoll?start=1&goal=2&initPos=0', '"start" more than once'],
    ['#/zuma?board=RR&hand=R&run-length=4', 'Ignored "run-length"'],
  ])('%s opens with a notice', async (link, notice) => {
    const destination = await parseLink(link);
    expect(destination.fault).toBeUndefined();
    expect(destination.notice).toContain(notice);
  });

  test.each(['#/zuma', '#/zuma?board=RR/lab&hand='])('%s leads to every tab and back', (link) => {
    for (const { tab } of TABS) expect(splitTab(inTab(link, tab))).toEqual({ link, tab });
  });

  test('no list of holes that a link holds is taken for a number with separators', async () => {
    const hole = fc.oneof(fc.integer({ min: -3, max: 999 }), fc.constantFrom(0, 100, 500, 1000));
    await fc.assert(
      fc.asyncProperty(fc.array(hole, { maxLength: 4 }), async (holes) => {
        const position = { start: 1, goal: 2, holes };
        const { draft } = await parseLink(linkTo(cubeRoll, position));
        expect(readDraft(draft)).toEqual({ valid: true, position });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test.each(PUZZLES)('any text in the fields of $name survives a link', async ({ load }) => {
  const puzzle = await load();
  const text = fc.string({ unit: 'grapheme' });
  const texts = fc.record(Object.fromEntries(puzzle.fields.map(({ name }) => [name, text])));
  await fc.assert(
    fc.asyncProperty(texts, async (typed) => {
      const { draft } = await parseLink(
        new URL(formatLink({ puzzle, texts: typed }), 'file:///').hash,
      );
      expect(draft.texts).toEqual(typed);
      const reading = readDraft(draft);
      expect(reading.valid || reading.errors[0].message !== '').toBe(true);
    }),
    { seed: 1 },
  );
});

test.each(PUZZLES)('$title is listed as its descriptor names it', async ({ name, title, load }) => {
  expect(await load()).toMatchObject({ name, title });
});

test('holes are read however they are typed', async () => {
  const read = async (holes: string) =>
    readDraft((await parseLink(`#/cuberoll?start=1&goal=2&holes=${holes}`)).draft);
  for (const holes of ['38,450', '38 450', '{38, 450}', '38;450']) {
    expect(await read(holes)).toMatchObject({ position: { holes: [38, 450] } });
  }
});
