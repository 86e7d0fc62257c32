/** V8's `Map` throws past 2^24 entries, and may need spare room to reuse deleted ones. */
const SHARD_SIZE = 2 ** 23;

/** A map to ids that has no limit on its size. Only the newest key can be deleted. */
export class LargeMap<K> {
  private newest = new Map<K, number>();
  private readonly full: Map<K, number>[] = [];
  /** In order of arrival. */
  private readonly keys: K[] = [];

  constructor(private readonly shardSize = SHARD_SIZE) {}

  get(key: K): number | undefined {
    let id = this.newest.get(key);
    for (let i = 0; id === undefined && i < this.full.length; i++) id = this.full[i].get(key);
    return id;
  }

  /** The id of `key`, which gets `newId` if it has none. */
  getOrAdd(key: K, newId: number): number {
    const id = this.get(key);
    if (id !== undefined) return id;
    if (this.newest.size === this.shardSize) {
      this.full.push(this.newest);
      this.newest = new Map();
    }
    this.newest.set(key, newId);
    this.keys.push(key);
    return newId;
  }

  /** The id of the newest key, if there is one. */
  newestId(): number | undefined {
    return this.keys.length > 0 ? this.get(this.keys[this.keys.length - 1]) : undefined;
  }

  deleteNewest(): void {
    if (this.newest.size === 0) this.newest = this.full.pop() ?? this.newest;
    this.newest.delete(this.keys.pop() as K);
  }
}
