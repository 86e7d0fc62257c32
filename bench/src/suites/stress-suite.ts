import { time } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

const CLASSICS = ['752', '773', '818', '847', '854', '864', '909', '1263', '1293', '1654'];

const output = scratchFile('cases.jsonl');
const generating = (name: string, ...flags: string[]): number =>
  time(() => node([CLI, name, 'generate', '--seed', '1', ...flags], output));

printTable(
  'Deriving a suite, start-up included, beside drawing and solving 10 cases at random',
  ['classic', '10 random cases', 'the suite', 'times as long'],
  CLASSICS.map((name) => {
    const [plain, suite] = [generating(name), generating(name, '--suite')];
    return [name, duration(plain), duration(suite), figure(suite / plain)];
  }),
);
