import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findMinStep } from '@puzzles/core-zuma';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

// One case of the judge's full size is sent again and again to a solution that knows its answer.
// All that a further case costs is then the tester's own.
const BOARD = 'RRYYBBGGWWRRYYBB';
const HAND = 'RYBGW';
const ANSWER = findMinStep(BOARD, HAND);
const SOURCE_CASES = 10_000;
const COMMAND_CASES = 10;

const source = scratchFile('Solution.java');
writeFileSync(
  source,
  `public class Solution {
    public int findMinStep(String board, String hand) { return ${ANSWER}; }
    public static void main(String[] words) throws Exception {
      String[] line = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine().split(" ");
      System.out.println(new Solution().findMinStep(line[0], line[1]));
    }
  }`,
);
execFileSync('javac', [source]);
const command = ['--', 'java', '-cp', dirname(source), 'Solution'];

function stress(count: number, solution: string[]): () => unknown {
  const cases = scratchFile('cases.txt');
  writeFileSync(cases, `${BOARD} ${HAND}\n`.repeat(count));
  return () => node([CLI, 'zuma', 'stress', '--cases', cases, ...solution]);
}

const [sourceOne, sourceMany, commandOne, commandMany] = race(
  3,
  stress(1, [source]),
  stress(1 + SOURCE_CASES, [source]),
  stress(1, command),
  stress(1 + COMMAND_CASES, command),
);
const asSource = (sourceMany - sourceOne) / SOURCE_CASES;
const asCommand = (commandMany - commandOne) / COMMAND_CASES;

printTable(
  'What stress adds to the time of a Java solution: the whole process, median of 3',
  ['run as', 'start-up and first case', 'each further case', 'ratio'],
  [
    ['a source file, one JVM', duration(sourceOne), duration(asSource), 1],
    [
      'a command, one JVM a case',
      duration(commandOne),
      duration(asCommand),
      figure(asCommand / asSource),
    ],
  ],
);
