import { shown, snapshotOf } from '../check/snapshot';
import { InputError } from '../errors';
import { plural } from '../solver/wording';

/** How many states are shown from each end of a long cycle. */
const SHOWN_EACH_END = 4;

/** The error for a cycle, given its states with the first again at the end. */
export function cycleError(states: readonly unknown[]): InputError {
  const labels = (part: readonly unknown[]): string[] =>
    part.map((state) => shown(snapshotOf(state)));
  const steps =
    states.length <= 2 * SHOWN_EACH_END + 1
      ? labels(states)
      : [
          ...labels(states.slice(0, SHOWN_EACH_END)),
          '...',
          ...labels(states.slice(-SHOWN_EACH_END)),
        ];
  return new InputError(
    `maximize needs a space with no cycle, but met one of ${plural(states.length - 1, 'move')}: ` +
      `${steps.join(' -> ')}; put what a move uses up, such as time, in the state and in any key`,
    'moves',
  );
}
