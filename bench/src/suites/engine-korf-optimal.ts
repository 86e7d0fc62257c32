import { ok, strictEqual } from 'node:assert';
import { answerOf, search } from '@puzzles/engine';
import { time } from '../measure';
import { buildTable, withTables } from '../problems/fifteen-dedicated';
import { buildDatabase, PATTERNS, withDatabases, type Table } from '../problems/fifteen-patterns';
import { chosenInstances } from '../problems/korf';
import { duration, figure, printTable } from '../report';

// Both sides start cold and do everything once. They take turns, pattern by pattern and instance by
// instance, so that a change in the machine's load falls on both.
const instances = chosenInstances();
const [building, searching] = [
  [0, 0],
  [0, 0],
];

const databases: Table[] = [];
const tables: Uint8Array[] = [];
for (const [index, pattern] of PATTERNS.entries()) {
  building[0] += time(() => databases.push(buildDatabase(pattern)));
  building[1] += time(() => tables.push(buildTable(pattern)));
  ok(Buffer.from(databases[index].buffer).equals(tables[index]), 'the tables differ');
}

const problemOf = withDatabases(databases);
const dedicated = withTables(tables);
for (const { tiles, moves } of instances) {
  searching[0] += time(() =>
    strictEqual(answerOf(search(problemOf(tiles), { memo: 'none' })), moves),
  );
  searching[1] += time(() => strictEqual(dedicated(tiles), moves));
}

const row = (name: string, [ours, theirs]: number[]): string[] => [
  name,
  duration(ours),
  duration(theirs),
  figure(ours / theirs),
];
printTable(
  `${instances.length} of Korf's 15-puzzles, optimally, with pattern databases`,
  ['work', 'engine', 'dedicated program', 'ratio'],
  [
    row('tables', building),
    row('search', searching),
    row('in all', [building[0] + searching[0], building[1] + searching[1]]),
  ],
);
