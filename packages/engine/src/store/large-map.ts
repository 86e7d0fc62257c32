/** V8's `Map` throws past 2^24 entries, and may need spare room to reuse deleted ones. */
const SHARD_SIZE = 2 ** 23;

/** A map to ids that has no limit on its size. Only the newest key can be deleted. */
export class LargeMap<K> {
  private newest = new Map<K, number>();
  private readonly full: Map<K, number>[] = [];

  constructor(private readonly shardSize = SHARD_SIZE) {}

  /** The id of `key`, or -1. */
  get(key: K): number {
    let id = this.newest.get(key);
    for (let i = 0; id === undefined && i < this.full.length; i++) id = this.full[i].get(key);
    return id ?? -1;
  }

  add(key: K, id: number): void {
    if (this.newest.size === this.shardSize) {
      this.full.push(this.newest);
      this.newest = new Map();
    }
    this.newest.set(key, id);
  }

  deleteNewest(key: K): void {
    if (this.newest.size === 0) this.newest = this.full.pop() ?? this.newest;
    this.newest.delete(key);
  }
}
