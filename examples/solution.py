# A solution to LeetCode 488 with a common mistake, for `puzzles zuma stress` to find.
class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        layer = {(board, "".join(sorted(hand)))}
        for moves in range(1, len(hand) + 1):
            layer = {after for state in layer for after in self.plays(*state)}
            if any(row == "" for row, _ in layer):
                return moves
        return -1

    def plays(self, row, hand):
        for gap, ball in enumerate(row):
            if ball in hand:
                after, cleared = row[:gap] + ball + row[gap:], 1
                while cleared:
                    after, cleared = re.subn(r"(.)\1{2,}", "", after, count=1)
                yield after, hand.replace(ball, "", 1)
