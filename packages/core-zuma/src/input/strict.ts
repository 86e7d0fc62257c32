import { InputError } from '@puzzles/engine/solver';
import { DEFAULT_RUN_LENGTH, JUDGE, type ZumaPosition } from './position';

/** Throws an `InputError` unless LeetCode could send this case. */
export function checkStrict(position: ZumaPosition): void {
  const refuse = (field: string, rule: string): never => {
    throw new InputError(`${field}: in strict mode, ${rule}`, field);
  };
  if (position.runLength !== DEFAULT_RUN_LENGTH) refuse('runLength', 'a run is 3 balls');
  for (const field of ['board', 'hand'] as const) {
    const balls = position[field];
    if (balls.length < 1 || balls.length > JUDGE[field]) {
      refuse(field, `it has 1 to ${JUDGE[field]} balls, not ${balls.length}`);
    }
    const stray = new RegExp(`[^${JUDGE.colors}]`).exec(balls);
    if (stray)
      refuse(field, `the colours are ${JUDGE.colors}, but ball ${stray.index + 1} is ${stray[0]}`);
  }
  const run = /(.)\1\1/.exec(position.board);
  if (run) refuse('board', `it has no run of three, but one starts at ball ${run.index + 1}`);
}
