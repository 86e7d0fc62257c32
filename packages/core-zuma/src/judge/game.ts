/** A case that LeetCode could send. Its runs vanish at three balls. */
export interface Game {
  board: string;
  hand: string;
}
