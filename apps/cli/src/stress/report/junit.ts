/** JUnit XML, by the schema of Ant's JUnit task: a suite of one test for each solution. */
import type { Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import type { Layout, Row } from './layout';
import { summaryOf, verdictOf } from './table';
import { reportOf } from './text';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML cannot hold control characters, U+FFFE or U+FFFF, not even as references. */
const escaped = (text: string): string =>
  escapeControls(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

function tag(name: string, attributes: Record<string, string | number>): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => `${key}="${escaped(String(value))}"`,
  );
  return `${name} ${pairs.join(' ')}`;
}

/** In JUnit's terms, a failure is a wrong result, and an error is a test that came to none. */
const ELEMENTS = {
  passed: undefined,
  interrupted: 'skipped',
  wrongAnswer: 'failure',
  timeLimit: 'failure',
  crash: 'error',
  invalid: 'error',
} as const;

function suiteOf(puzzle: Puzzle, row: Row, id: number): string[] {
  const { solution, language, result, score } = row;
  const verdict = result?.verdict ?? 'invalid';
  const element = ELEMENTS[verdict];
  const time = (row.elapsedMs / 1000).toFixed(3);
  const suite = {
    id,
    package: puzzle.name,
    name: solution,
    timestamp: new Date(Date.now() - row.elapsedMs).toISOString().replace(/\..*/, ''),
    hostname: 'localhost',
    tests: 1,
    failures: Number(element === 'failure'),
    errors: Number(element === 'error'),
    skipped: Number(element === 'skipped'),
    time,
  };
  const facts = { language, seed: result?.seed, cases: result?.cases, ...score };
  const message = `${verdictOf(row)}: ${summaryOf(puzzle, row)}`;
  const report = escaped(reportOf(puzzle, row).join('\n'));
  const outcome = element
    ? `<${tag(element, { type: verdict, message })}>${report}</${element}>`
    : '';
  return [
    `  <${tag('testsuite', suite)}>`,
    '    <properties>',
    ...Object.entries(facts).flatMap(([name, value]) =>
      value === undefined ? [] : `      <${tag('property', { name, value })}/>`,
    ),
    '    </properties>',
    `    <${tag('testcase', { name: solution, classname: puzzle.name, time })}>${outcome}</testcase>`,
    // CI servers follow `[[ATTACHMENT|path]]` in these two, so a solution's text stays out of them.
    '    <system-out/>',
    '    <system-err/>',
    '  </testsuite>',
  ];
}

export function junitLayout(puzzle: Puzzle): Layout {
  return {
    head: ['<?xml version="1.0" encoding="UTF-8"?>', '<testsuites>'],
    row: (row, index) => suiteOf(puzzle, row, index),
    foot: () => ['</testsuites>'],
    isFull: true,
  };
}
