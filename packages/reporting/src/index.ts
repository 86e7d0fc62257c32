export { costOf, measureOf, roundCost, type Measure } from './cost';
export { classicPairs, memoNames, type Method } from './methods';
export { bestOf, boundsOf, rankWin } from './outcome';
export {
  describeAmount,
  describeBounds,
  describeStop,
  formatCount,
  formatTime,
  plural,
  STOP_REASONS,
} from './wording';
