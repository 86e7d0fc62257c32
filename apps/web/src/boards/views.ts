import type { Puzzle } from '@puzzles/engine';
import type { Listing } from '../puzzles';
import type { BoardView } from './view';

const LOADERS = import.meta.glob<BoardView>('./*/view.ts', { import: 'view' });
const loaded = new Map<string, BoardView>();

/** Loads the view of a puzzle, for `viewOf`. */
export async function loadView({ name, load }: Listing): Promise<void> {
  if (loaded.has(name)) return;
  const path = `./${name}/view.ts`;
  if (path in LOADERS) loaded.set(name, await LOADERS[path]());
  else {
    const [{ plainView }, puzzle] = await Promise.all([import('./plain/plainView'), load()]);
    loaded.set(name, plainView(puzzle));
  }
}

export function viewOf({ name }: Puzzle): BoardView {
  const view = loaded.get(name);
  if (!view) throw new Error(`the view of ${name} has not been loaded`);
  return view;
}
