// LeetCode had version 5 of this library until 2025. Version 6 takes much code that was written for
// that without complaint, and then gives wrong answers.
import * as library from '@datastructures-js/priority-queue';
import { Missing } from './missing';

const PACKAGE = '@datastructures-js/priority-queue';
/** Version 5 handed out each value in an object. */
const UNWRAPS =
  /\.(?:dequeue|front|back)\(\)[!?]?\.(?:element|priority)\b|\{[^{}]*\belement\b[^{}]*\}\s*=\s*[\w.]+\.(?:dequeue|front)\(/;

type QueueClass = new (...values: unknown[]) => { enqueue(value: unknown): unknown };

function older(sign: string): Missing {
  return new Missing(
    `it is written for version 5 of ${PACKAGE}, since ${sign}; this is version 6. ` +
      `To get it, run "npm install ${PACKAGE}@5.4.0" beside the file, and require it there`,
  );
}

const hasMember = (value: unknown, name: string): boolean => name in Object(value);

/** The queues of version 6, which throw `Missing` when the code `text` uses them as version 5. */
export function priorityQueuesFor(text: string): Record<string, unknown> {
  const unwraps = UNWRAPS.test(text);

  /** `goneOption` is a member of the constructor's argument that only version 5 takes. */
  function watched(Queue: unknown, goneOption: string): QueueClass {
    return class extends (Queue as QueueClass) {
      constructor(options?: unknown, values?: unknown) {
        if (hasMember(options, goneOption)) throw older(`it gives a queue { ${goneOption} }`);
        super(options, values);
      }

      override enqueue(value: unknown, ...rest: unknown[]): unknown {
        if (rest.length === 1) throw older('it gives enqueue a priority');
        if (unwraps && !hasMember(value, 'element') && !hasMember(value, 'priority')) {
          throw older('it takes the element out of what a queue returns');
        }
        return super.enqueue(value);
      }
    };
  }

  return {
    MaxPriorityQueue: watched(library.MaxPriorityQueue, 'priority'),
    MinPriorityQueue: watched(library.MinPriorityQueue, 'priority'),
    PriorityQueue: watched(library.PriorityQueue, 'compare'),
  };
}
