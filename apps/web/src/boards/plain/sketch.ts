import type { Puzzle, Step } from '@puzzles/engine';
import { drawPosition } from '@puzzles/engine/solver';

/** A position's drawing in one shape: a short text, or rows of cells. A row is a grid of one. */
export type Sketch = string | readonly (readonly string[])[];

export interface Spot {
  row: number;
  column: number;
}

/** A cell that a move changed. `from` is where its new content stood, if that has moved. */
export interface Change extends Spot {
  text: string;
  from?: Spot;
}

export function sketchOf(puzzle: Puzzle, position: unknown): Sketch {
  const drawing = drawPosition(puzzle, position) ?? puzzle.describe(position);
  if (typeof drawing === 'string') return drawing;
  const isGrid = drawing.some((row) => typeof row === 'object');
  return (isGrid ? drawing : [drawing]).map((row) => [row].flat().map(String));
}

/** Empty floor, which is drawn without its text. */
export function isFloor(text: string): boolean {
  return text === '' || text === '.';
}

export function changesBetween(before: Sketch, after: Sketch): Change[] {
  if (typeof before === 'string' || typeof after === 'string') return [];
  const old = ({ row, column }: Spot): string | undefined => before.at(row)?.at(column);
  const changed = after
    .flatMap((cells, row) => cells.map((text, column) => ({ row, column, text })))
    .filter((cell) => cell.text !== old(cell));
  return changed.map((cell) => ({
    ...cell,
    from: isFloor(cell.text) ? undefined : changed.find((other) => old(other) === cell.text),
  }));
}

/** A sketch to be read aloud. */
export function spell(sketch: Sketch): string {
  if (typeof sketch === 'string') return sketch;
  return sketch.map((cells) => cells.map((text) => text || 'blank').join(' ')).join('; ');
}

/** What a step did: where things went in a grid, or else all that there is to see. */
export function tellStep(puzzle: Puzzle, step: Step<unknown, unknown>): string {
  const after = sketchOf(puzzle, step.after);
  if (typeof after === 'string' || after.length === 1) return `now ${spell(after)}`;
  const changes = changesBetween(sketchOf(puzzle, step.before), after);
  const moved = changes.filter(({ from }) => from);
  const told = (moved.length > 0 ? moved : changes).map(
    ({ text, row, column }) => `${text || 'blank'} to row ${row + 1}, column ${column + 1}`,
  );
  return told.join('; ') || 'the board stays as it is';
}
