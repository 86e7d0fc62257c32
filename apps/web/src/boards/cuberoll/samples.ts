import type { Samples } from '../../test-code/code';

const TYPESCRIPT = `// Splits the distance into the fewest squares. Can you see what it misses?
function getMinimumSteps(initPos: number, goalPos: number, holePos: number[]): number {
    const low = Math.min(initPos, goalPos);
    const high = Math.max(initPos, goalPos);
    if (holePos.some((hole) => low < hole && hole < high)) return -1;
    for (let rolls = 1; rolls < 4; rolls++) {
        if (isSum(high - low, rolls)) return rolls;
    }
    return 4;
}

function isSum(distance: number, squares: number) {
    if (squares === 1) return Number.isInteger(Math.sqrt(distance));
    for (let root = 1; root * root < distance; root++) {
        if (isSum(distance - root * root, squares - 1)) return true;
    }
    return false;
}
`;

const PYTHON = `# Splits the distance into the fewest squares. Can you see what it misses?
class CubeRoll:
    def getMinimumSteps(self, initPos, goalPos, holePos):
        def is_sum(distance, squares):
            if squares == 1:
                return isqrt(distance) ** 2 == distance
            roots = range(1, isqrt(distance) + 1)
            return any(is_sum(distance - r * r, squares - 1) for r in roots)

        low, high = sorted((initPos, goalPos))
        if any(low < hole < high for hole in holePos):
            return -1
        return next((n for n in (1, 2, 3) if is_sum(high - low, n)), 4)
`;

/** They never roll past the goal, or away from it. */
export const samples: Samples = {
  javascript: TYPESCRIPT.replace(/: number(\[])?/g, ''),
  typescript: TYPESCRIPT,
  python: PYTHON,
};
