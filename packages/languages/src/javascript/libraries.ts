import * as searchTrees from '@datastructures-js/binary-search-tree';
import { Deque } from '@datastructures-js/deque';
import { DirectedGraph, Graph } from '@datastructures-js/graph';
import { Heap, MaxHeap, MinHeap } from '@datastructures-js/heap';
import * as linkedLists from '@datastructures-js/linked-list';
import { Queue } from '@datastructures-js/queue';
import { EnhancedSet } from '@datastructures-js/set';
import { Stack } from '@datastructures-js/stack';
import { Trie, TrieNode } from '@datastructures-js/trie';
import lodash from 'lodash';
import { priorityQueuesFor } from './priority-queues';

const { AvlTree, AvlTreeNode, BinarySearchTree, BinarySearchTreeNode } = searchTrees;
const { DoublyLinkedList, DoublyLinkedListNode, LinkedList, LinkedListNode } = linkedLists;

/** What LeetCode offers a solution. */
export interface Libraries {
  /** What it may `require` or `import`, by name. */
  modules: ReadonlyMap<string, unknown>;
  /** What it sees without asking. */
  globals: Readonly<Record<string, unknown>>;
}

/** Parts of datastructures-js that must be imported, since solutions often use their names. */
const ON_REQUEST = {
  'binary-search-tree': { AvlTree, AvlTreeNode, BinarySearchTree, BinarySearchTreeNode },
  graph: { DirectedGraph, Graph },
  trie: { Trie, TrieNode },
};

/** The libraries for the solution whose code is `text`. */
export function librariesFor(text: string): Libraries {
  const unasked = {
    deque: { Deque },
    heap: { Heap, MaxHeap, MinHeap },
    'linked-list': { DoublyLinkedList, DoublyLinkedListNode, LinkedList, LinkedListNode },
    'priority-queue': priorityQueuesFor(text),
    queue: { Queue },
    set: { EnhancedSet },
    stack: { Stack },
  };
  const parts = Object.entries<unknown>({ ...unasked, ...ON_REQUEST }).map(
    ([name, members]) => [`@datastructures-js/${name}`, members] as const,
  );
  const classes = Object.values(unasked).flatMap((members) => Object.entries<unknown>(members));
  return {
    modules: new Map([['lodash', lodash], ...parts]),
    globals: { _: lodash, ...Object.fromEntries(classes) },
  };
}
