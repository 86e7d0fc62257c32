import { race } from '../measure';
import { CLI, node } from '../program';
import { duration, figure, printTable } from '../report';

const ROUNDS = 41;
const commands = ['zuma solve G GG', 'cuberoll solve 10 21 38 45'];

const [baseline, ...times] = race(
  ROUNDS,
  () => node(['-e', '0']),
  ...commands.map((command) => () => node([CLI, ...command.split(' ')])),
);

printTable(
  `Start-up: the whole process, median of ${ROUNDS}`,
  ['command', 'time', 'node -e 0', 'ratio'],
  commands.map((command, index) => [
    `puzzles ${command}`,
    duration(times[index]),
    duration(baseline),
    figure(times[index] / baseline),
  ]),
);
