/** How many boards a search over every gap can reach, if no run ever vanishes. */
export function workload({ board, hand }: { board: string; hand: string }): number {
  const balls = hand.split('');
  // Equal balls played in another order give the same board, hence the division.
  return balls.reduce((boards, ball, played) => {
    const equals = balls.slice(0, played + 1).filter((each) => each === ball).length;
    return (boards * (board.length + played + 1)) / equals;
  }, 1);
}
