/** In a line of numbers, a comma or a space may separate two, or stand inside one. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { mayBeGrouped, oneOrSeveral, refuseSplitNumber } from '../../grammar/list';
import type { Literal } from './literals';

const CELL_GAP = /[\t;|]/;
const NARROW_SPACE = /(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))/g;
const HARD_SPACE = /(?<=(?<!\d)\d{1,3})\u00a0(?=\d{3}(?!\d))/g;

/**
 * Puts `_` for each space that groups digits, so that the number is scanned as one word. A narrow
 * space always does. A hard space does where something else separates the values.
 */
export function joinGroups(line: string): string {
  if (!/[\u00a0\u2009\u202f]/.test(line)) return line;
  const text = line.replace(NARROW_SPACE, '_');
  const joined = text.replace(HARD_SPACE, '_');
  if (joined === text) return text;
  if (/\d +\d/.test(text)) throw oneOrSeveral(/\d{1,3}\u00a0\d{3}/.exec(text)?.[0] ?? text);
  return /[\t,;|]/.test(text.trim()) ? joined : text;
}

/** Joins the numbers between which the gap is `inner`. */
function runsOf(numbers: readonly Literal[], inner: (gap: string) => boolean): string[] {
  const runs: string[] = [];
  for (const { text, gap } of numbers) {
    if (runs.length > 0 && inner(gap)) runs[runs.length - 1] += gap + text;
    else runs.push(text);
  }
  return runs;
}

/** Refuses `1,500 2,500` and `1 5 38,5`: the commas differ from what separates the other values. */
function refuseInnerCommas(numbers: readonly Literal[]): void {
  const runs = runsOf(numbers, (gap) => gap === ',');
  const doubtful = runs.find((run) => mayBeGrouped(run) || /^[^,]+,[^,]+$/.test(run));
  if (runs.length > 1 && doubtful !== undefined) throw oneOrSeveral(doubtful);
}

/** Where tabs or semicolons make cells, refuses several numbers in a cell but the list's. */
function refuseSharedCells(numbers: readonly Literal[], scalars: number): void {
  const cells = runsOf(numbers, (gap) => !CELL_GAP.test(gap));
  if (cells.length === 1) return;
  const grouped = cells.slice(0, scalars).find((cell) => /^-?\d{1,3}(?: \d{3})+$/.test(cell));
  const isShared = (cell: string): boolean => /[ ,]/.test(cell);
  const first = cells.findIndex(isShared);
  if (grouped !== undefined && cells.indexOf(grouped) === first) throw oneOrSeveral(grouped);
  // A tab or a semicolon may stand in for a space, but a bar or a change from commas ends a case.
  const isCutOff = numbers.some(({ gap }) => gap.includes('|')) || /\d,-?\d/.test(cells[0]);
  const endsCase = isCutOff && cells[0].split(/[ ,]+/).length > scalars;
  if ((first >= scalars || endsCase) && first < cells.length - 1) {
    throw new InputError(
      `${quote(cells[first + 1])} follows the ${endsCase ? 'case' : 'list'} ${quote(cells[first])}; ` +
        'write => before an expected answer',
    );
  }
}

/** Refuses a line in which a separator may have cut a number. `scalars` values precede the list. */
export function refuseCutNumbers(
  literals: readonly Literal[],
  scalars: number,
  namesList: (name: string) => boolean,
): void {
  const bare = literals.filter(({ shape }) => shape === 'bare');
  if (bare.some(({ text }) => text.length > 1 && text.startsWith('0'))) {
    refuseSplitNumber(bare.map(({ name, gap, text }) => (name ? '; ' : gap) + text).join(''));
  }
  const named = bare.findLastIndex(({ name }) => name !== undefined);
  // After `holes =` the numbers are a list of their own. After `goal =`, the gap before it counts too.
  const from = namesList(bare[named]?.name ?? '') ? named : named - 1;
  if (bare.some(({ gap }) => gap === ',')) refuseInnerCommas(bare.slice(Math.max(0, from)));
  if (named < 0 && bare.some(({ gap }) => CELL_GAP.test(gap))) refuseSharedCells(bare, scalars);
}
