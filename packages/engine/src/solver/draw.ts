import { InputError } from '../errors';

/**
 * The loop of a case generator: yields whatever `draw` returns, and draws again after undefined.
 * After `patience` failures in a row, the options are taken to contradict each other, and it throws
 * an `InputError` with the `complaint`.
 *
 * ```js
 * import { drawEndlessly } from '@puzzles/engine/solver';
 *
 * let n = 0;
 * const [first, second] = drawEndlessly(() => (++n % 3 === 0 ? n : undefined), 10, 'no case fits');
 * console.log(first, second); // => 3 6
 * ```
 */
export function* drawEndlessly<Case>(
  draw: () => Case | undefined,
  patience: number,
  complaint: string,
): Generator<Case, never> {
  let failures = 0;
  while (failures < patience) {
    const drawn = draw();
    failures = drawn === undefined ? failures + 1 : 0;
    if (drawn !== undefined) yield drawn;
  }
  throw new InputError(complaint);
}
