import type { Choice } from '../chart/tree';
import type { Forest } from './forest';

const KINDS = { member: 0, close: 1, standIn: 2 };
/** A choice takes no more balls than the longest run has. */
const BALL_COUNTS = 10;

/** Collects the edges of a forest from the top: a node's own first, and then those of its parts. */
export class ForestBuilder {
  private readonly node: number[] = [];
  private readonly first: number[] = [];
  private readonly second: number[] = [];
  private readonly choice: number[] = [];
  private readonly choices: Choice[] = [];
  private readonly choiceNumbers = new Map<number, number>();

  /** The edges so far, which are numbered from 0 as they come. */
  get size(): number {
    return this.node.length;
  }

  add(node: number, { kind, color, balls }: Choice, first: number, second: number): void {
    const key = (color * BALL_COUNTS + balls) * 3 + KINDS[kind];
    let choice = this.choiceNumbers.get(key);
    if (choice === undefined) {
      choice = this.choices.push({ kind, color, balls }) - 1;
      this.choiceNumbers.set(key, choice);
    }
    this.node.push(node);
    this.first.push(first);
    this.second.push(second);
    this.choice.push(choice);
  }

  finish(root: number, nodeCount: number, hasCycle: boolean): Forest {
    const bottomUp = (values: readonly number[]): Int32Array => new Int32Array(values).reverse();
    const id = new Int32Array(this.size);
    for (let at = 0; at < id.length; at++) id[at] = id.length - 1 - at;
    return {
      nodeCount,
      root,
      hasCycle,
      choices: this.choices,
      node: bottomUp(this.node),
      first: bottomUp(this.first),
      second: bottomUp(this.second),
      choice: bottomUp(this.choice),
      id,
    };
  }
}
