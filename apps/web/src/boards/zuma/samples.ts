import type { Samples } from '../../test-code/code';

const TYPESCRIPT = String.raw`// Passes LeetCode's three examples. Can you see what it misses?
function findMinStep(board: string, hand: string): number {
    if (board === '') return 0;
    let best = Infinity;
    for (const ball of new Set(hand)) {
        const rest = hand.replace(ball, '');
        for (let gap = 0; gap < board.length; gap++) {
            if (board[gap] !== ball || board[gap - 1] === ball) continue;
            const next = board.slice(0, gap) + ball + board.slice(gap);
            const moves = findMinStep(settle(next), rest);
            if (moves >= 0) best = Math.min(best, moves + 1);
        }
    }
    return best === Infinity ? -1 : best;
}

function settle(board: string): string {
    const next = board.replace(/(.)\1{2,}/, '');
    return next === board ? board : settle(next);
}
`;

const PYTHON = String.raw`# Passes LeetCode's three examples. Can you see what it misses?
class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        def settle(board):
            after = re.sub(r"(.)\1{2,}", "", board, count=1)
            return board if after == board else settle(after)

        @cache
        def fewest(board, hand):
            if not board:
                return 0
            best = inf
            for gap, ball in enumerate(board):
                if ball in hand:
                    after = settle(board[:gap] + ball + board[gap:])
                    best = min(best, 1 + fewest(after, hand.replace(ball, "", 1)))
            return best

        moves = fewest(board, hand)
        return -1 if moves == inf else moves
`;

/** They insert a ball only beside its own colour, which is the commonest mistake. */
export const samples: Samples = {
  javascript: TYPESCRIPT.replace(/: (string|number)/g, ''),
  typescript: TYPESCRIPT,
  python: PYTHON,
};
