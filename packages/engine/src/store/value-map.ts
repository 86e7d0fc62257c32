import { valueText } from '../forms/value';
import { grown } from './grown';
import { EMPTY_HASH, finished, HashedIds, mixed } from './hashed-ids';
import { ValueWriter } from './value-writer';

/** Looking for what hides in an array is slow, so it is done for this many values, then one in so many. */
const SAMPLE = 256;

/**
 * A map to ids from arrays, typed arrays and plain objects, compared by value. It holds each as a
 * few bytes outside the JavaScript heap, so a state may change after it is added.
 */
export class ValueMap extends HashedIds<object> {
  private draftCount = 0;
  private readonly writer = new ValueWriter();
  /** The bytes of an entry go from `offsets[entry]` to the next offset. */
  private offsets = new Int32Array(8);

  /** Writes `value` after the last entry, as a *draft* that stays only if it is stored. */
  protected hash(value: object): number {
    const { writer } = this;
    if (++this.draftCount < SAMPLE || this.draftCount % SAMPLE === 0) valueText(value);
    const start = (writer.length = this.offsets[this.size]);
    writer.write(value, 0);
    const { bytes, length } = writer;
    let hash = EMPTY_HASH;
    for (let at = start; at < length; at++) hash = mixed(hash, bytes[at]);
    return finished(hash);
  }

  protected equals(entry: number): boolean {
    const { bytes, length } = this.writer;
    let at = this.offsets[entry];
    let draftAt = this.offsets[this.size];
    if (this.offsets[entry + 1] - at !== length - draftAt) return false;
    while (draftAt < length) if (bytes[at++] !== bytes[draftAt++]) return false;
    return true;
  }

  protected store(entry: number): void {
    if (entry + 1 === this.offsets.length) this.offsets = grown(this.offsets);
    this.offsets[entry + 1] = this.writer.length;
  }
}
