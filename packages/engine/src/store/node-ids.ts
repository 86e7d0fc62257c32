import { grown } from './grown';
import { NONE, type Identity, type KeyIds, type NodeIds } from './ids';
import { KeyTable } from './key-table';
import { RangeTable } from './range-table';

/** Past this, an array with a place for every key would take over 256 MB, so keys are hashed. */
export const MAX_TABLE_RANGE = 2 ** 26;

/** The fastest table for a problem's keys. Equal keys share one node in it, as memo `exact` asks. */
export function createKeyIds(keyRange: number | undefined): KeyIds & NodeIds {
  return keyRange !== undefined && keyRange <= MAX_TABLE_RANGE
    ? new RangeTable(keyRange)
    : new KeyTable();
}

/** The nodes under memo `none`: every arrival makes a new one. */
export class UnmergedIds implements NodeIds {
  size = 0;
  private readonly keys = new KeyTable();
  /** By node: the id of its key. */
  private keyIds = new Int32Array(8);

  /** @param skipsUndo Whether a move straight back leads to the old node, where it is dropped. */
  constructor(private readonly skipsUndo: boolean) {}

  intern(key: Identity, previous: number): number {
    const keyId = this.keys.intern(key);
    if (this.skipsUndo && previous !== NONE && this.keyIds[previous] === keyId) return previous;
    if (this.size === this.keyIds.length) this.keyIds = grown(this.keyIds);
    this.keyIds[this.size] = keyId;
    return this.size++;
  }

  hasKey(id: number, key: Identity): boolean {
    return this.keys.find(key) === this.keyIds[id];
  }
}
