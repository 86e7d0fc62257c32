import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

const ROUNDS = 3;

// A breadth-first search, as students write it.
const SOLUTION = `class Solution {
  string settle(string row) {
    for (size_t at = 0; at < row.size(); at++) {
      size_t end = min(row.find_first_not_of(row[at], at), row.size());
      if (end - at >= 3) return settle(row.erase(at, end - at));
    }
    return row;
  }

public:
  int findMinStep(string board, string hand) {
    queue<tuple<string, string, int>> waiting({{board, hand, 0}});
    unordered_set<string> seen;
    for (; !waiting.empty(); waiting.pop()) {
      auto [row, balls, moves] = waiting.front();
      if (row.empty()) return moves;
      for (size_t gap = 0; gap < row.size(); gap++)
        for (size_t ball = 0; ball < balls.size(); ball++) {
          string next = settle(string(row).insert(gap, 1, balls[ball]));
          string rest = string(balls).erase(ball, 1);
          if (seen.insert(next + " " + rest).second) waiting.push({next, rest, moves + 1});
        }
    }
    return -1;
  }
};
`;

const cases = scratchFile('cases.txt');
writeFileSync(cases, 'R RR\n');
const program = scratchFile('program.cpp');
writeFileSync(
  program,
  `#include <bits/stdc++.h>\nusing namespace std;\n${SOLUTION}
  int main(int, char **words) { return Solution().findMinStep(words[1], words[2]); }`,
);

const source = scratchFile('solution.cpp');
const lastingCache = scratchFile('cache');
let edits = 0;

function stress(cache: string, ending = ''): void {
  process.env.XDG_CACHE_HOME = cache;
  writeFileSync(source, SOLUTION + ending);
  node([CLI, 'zuma', 'stress', source, '--cases', cases]);
}

const WAYS = Object.entries({
  'g++ -O2 alone, with no sanitizer': () =>
    execFileSync('g++', ['-std=gnu++2b', '-O2', program, '-o', `${program}.out`]),
  'stress, with an empty cache': () => stress(scratchFile('cache')),
  'stress, after an edit': () => stress(lastingCache, `// ${edits++}\n`),
  'stress, on the same file': () => stress(lastingCache),
});
const times = race(ROUNDS, ...WAYS.map(([, way]) => way));

printTable(
  `The time to the first result of a C++ solution, on Linux: the whole process, median of ${ROUNDS}`,
  ['run', 'time', 'ratio'],
  WAYS.map(([name], index) => [name, duration(times[index]), figure(times[index] / times[0])]),
);
