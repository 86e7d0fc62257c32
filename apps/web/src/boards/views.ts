import type { Puzzle } from '@puzzles/engine';
import type { BoardView } from './view';

const LOADERS = import.meta.glob<BoardView>('./*/view.ts', { import: 'view' });
const loaded = new Map<string, BoardView>();

/** Loads the view of a puzzle, for `viewOf`. */
export async function loadView(name: string): Promise<void> {
  const path = `./${name}/view.ts`;
  if (!(path in LOADERS)) throw new Error(`the puzzle ${name} needs boards/${name}/view.ts`);
  loaded.set(name, await LOADERS[path]());
}

export function viewOf({ name }: Puzzle): BoardView {
  const view = loaded.get(name);
  if (!view) throw new Error(`the view of ${name} has not been loaded`);
  return view;
}
