#!/usr/bin/env node
import { conclude } from './program/conclude';
import { namesOwnPuzzle, runProgram } from './program/program';

const args = process.argv.slice(2);
conclude(async () =>
  namesOwnPuzzle(args)
    ? (await import('./own-puzzle/supervise')).supervise(args)
    : runProgram(args),
);
