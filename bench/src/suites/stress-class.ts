import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

const STUDENTS = 16;
const CASES = 150;
const ROUNDS = 3;

// Two right solutions of Zuma, as students write them: a search that tries only the useful gaps.
const SOLUTIONS = Object.entries({
  py: String.raw`class Solution:
    def findMinStep(self, board, hand):
        def settle(row):
            rest = re.sub(r"(.)\1{2,}", "", row, count=1)
            return row if rest == row else settle(rest)

        level, moves = {(board, "".join(sorted(hand)))}, 0
        while level and all(row for row, _ in level):
            level = {
                (settle(row[:gap] + ball + row[gap:]), balls.replace(ball, "", 1))
                for row, balls in level
                for ball in set(balls)
                for gap, right in enumerate(row)
                if ball == right or row[:gap].endswith(right)
            }
            moves += 1
        return moves if level else -1
`,
  js: String.raw`function findMinStep(board, hand) {
  const settle = (row) => (/(.)\1\1/.test(row) ? settle(row.replace(/(.)\1{2,}/, '')) : row);
  const moves = new Map([[board + ' ' + [...hand].sort().join(''), 0]]);
  for (const [state, played] of moves) {
    const [row, balls] = state.split(' ');
    if (row === '') return played;
    for (const ball of new Set(balls)) {
      for (let gap = 0; gap < row.length; gap++) {
        if (row[gap] !== ball && row[gap] !== row[gap - 1]) continue;
        const next = settle(row.slice(0, gap) + ball + row.slice(gap)) + ' ' + balls.replace(ball, '');
        if (!moves.has(next)) moves.set(next, played + 1);
      }
    }
  }
  return -1;
}
`,
});

const folder = dirname(scratchFile('class'));
for (let student = 0; student < STUDENTS; student++) {
  const [extension, source] = SOLUTIONS[student % SOLUTIONS.length];
  writeFileSync(join(folder, `${student}.${extension}`), source);
}

const mark =
  (...flags: string[]) =>
  () =>
    node([CLI, 'zuma', 'stress', folder, '--score', '--seed=1', `--count=${CASES}`, ...flags]);
const [one, two] = race(ROUNDS, mark('--workers=1'), mark('--workers=2'));

printTable(
  `Marking ${STUDENTS} Zuma solutions in Python and JavaScript on ${CASES} cases: ` +
    `the whole process, median of ${ROUNDS}`,
  ['solutions at once', 'time', 'ratio'],
  Object.entries({ '--workers 1': one, '--workers 2': two }).map(([flag, ms]) => [
    flag,
    duration(ms),
    figure(ms / one),
  ]),
);
