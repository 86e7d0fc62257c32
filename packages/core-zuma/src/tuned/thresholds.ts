/** When each of the dearer methods starts to pay, by measurement. None can change an answer. */
export interface Thresholds {
  /**
   * A board of more balls is *long*: its prices are tuned, and its splits pay for their wedges. That
   * changes which of several best solutions is found, and so the cases that a seed generates.
   */
  shortBoard: number;
  /** With fewer edges than this, labels alone are quicker than tuning prices on the forest first. */
  largeForest: number;
  /**
   * The plans within a limit multiply with each move of slack, and narrowing the links spares most
   * of them. But it needs whole Pareto sets, which grow with the board. So it is done from one move
   * of slack for every so many balls: nearly always at 100 balls, and nearly never at 1,000.
   */
  ballsPerSlack: number;
}

export const THRESHOLDS: Thresholds = { shortBoard: 40, largeForest: 300, ballsPerSlack: 130 };
