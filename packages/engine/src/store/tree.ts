import type { Key } from '../problem';
import { grown } from './grown';
import { KeyTable } from './key-table';

/** The parent of a root. */
export const NO_PARENT = -1;

/** The nodes of a breadth-first search: a key and a parent each. Moves are found again at the end. */
export class Tree {
  readonly keys = new KeyTable();
  private parents = new Int32Array(8);

  /** @param merge Whether equal keys share one node. */
  constructor(private readonly merge: boolean) {}

  /** The node for `key`. It is new, and gets `parent`, exactly if its id is the size before. */
  add(key: Key, parent: number): number {
    const next = this.keys.size;
    const id = this.merge ? this.keys.intern(key) : this.keys.append(key);
    if (id === next) {
      if (id === this.parents.length) this.parents = grown(this.parents);
      this.parents[id] = parent;
    }
    return id;
  }

  /** The keys from a root to node `id`. */
  pathTo(id: number): Key[] {
    const path: Key[] = [];
    for (let node = id; node !== NO_PARENT; node = this.parents[node]) {
      path.push(this.keys.keyAt(node));
    }
    return path.reverse();
  }
}
