import { Deque } from '@datastructures-js/deque';
import {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import lodash from 'lodash';

const priorityQueues = { MaxPriorityQueue, MinPriorityQueue, PriorityQueue };

/** What LeetCode lets a solution `require` or `import`. */
export const LIBRARIES: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ['lodash', lodash],
  ['@datastructures-js/deque', { Deque }],
  ['@datastructures-js/priority-queue', priorityQueues],
  ['@datastructures-js/queue', { Queue }],
]);

/** What it offers without being asked. */
export const LIBRARY_GLOBALS: Readonly<Record<string, unknown>> = {
  _: lodash,
  Deque,
  Queue,
  ...priorityQueues,
};
