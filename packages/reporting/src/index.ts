export { classicPairs, memoNames, type Method } from './methods';
export { bestOf, boundsOf, rankWin } from './outcome';
export {
  describeBounds,
  describeStop,
  formatCount,
  formatTime,
  plural,
  STOP_REASONS,
} from './wording';
