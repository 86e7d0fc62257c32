/**
 * A trie that numbers stretches of balls by their colours, so that what is known of a stretch holds
 * wherever it lies, on whichever board. The empty stretch is 0.
 */
export class Substrings {
  size = 1;
  /** Three numbers a node: its last colour, its first child and its next sibling. */
  private nodes = new Int32Array(0);

  /** Makes room for `count` more stretches. */
  reserve(count: number): void {
    const length = 3 * (this.size + count);
    if (length <= this.nodes.length) return;
    const nodes = new Int32Array(Math.max(length, 2 * this.nodes.length));
    nodes.set(this.nodes);
    this.nodes = nodes;
  }

  /** The id of stretch `id` with one more ball. It is new exactly if it equals the size before. */
  extend(id: number, color: number): number {
    const { nodes } = this;
    let child = nodes[3 * id + 1];
    while (child !== 0 && nodes[3 * child] !== color) child = nodes[3 * child + 2];
    if (child !== 0) return child;
    child = this.size++;
    nodes[3 * child] = color;
    nodes[3 * child + 2] = nodes[3 * id + 1];
    nodes[3 * id + 1] = child;
    return child;
  }
}
