import { grown } from '../store/grown';
import { NONE } from '../store/ids';
import { Trails } from '../store/trails';

/**
 * What `maximize` knows of each state, by id. An *ending* is a way from a state to where a path may
 * end, and the state's *rest* is the greatest reward of one. The rest lies between the reward of the
 * best ending found and `upper`.
 */
export class RewardMemo {
  size = 0;
  /** Each ending is a trail from its last state back to its first, whose cost is its reward. */
  readonly trails = new Trails();
  /** The best ending found, or `NONE`. */
  ending = new Int32Array(8);
  upper = new Float64Array(8);
  isOnPath = new Uint8Array(8);
  /** Of the arrivals from which it was searched: the most that one had earned, and the fewest moves. */
  mostEarned = new Float64Array(8);
  leastDepth = new Int32Array(8);

  /** Adds the next state, which has not been searched. */
  add(upper: number): void {
    const id = this.size++;
    if (id === this.upper.length) this.grow();
    this.ending[id] = NONE;
    this.upper[id] = upper;
    this.mostEarned[id] = -Infinity;
    this.leastDepth[id] = 2 ** 31 - 1;
  }

  /** The reward of the best ending found. */
  lower(id: number): number {
    const ending = this.ending[id];
    return ending === NONE ? -Infinity : this.trails.cost(ending);
  }

  /** Makes the state's ending one that earns `reward` in all, and goes on as `next` or not at all. */
  setEnding(id: number, reward: number, next: number): void {
    this.ending[id] = this.trails.extend(next, id, reward);
  }

  private grow(): void {
    this.ending = grown(this.ending);
    this.upper = grown(this.upper);
    this.isOnPath = grown(this.isOnPath);
    this.mostEarned = grown(this.mostEarned);
    this.leastDepth = grown(this.leastDepth);
  }
}
