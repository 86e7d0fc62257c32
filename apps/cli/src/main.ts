#!/usr/bin/env node
import { InputError } from '@puzzles/engine';
import { EXIT, noteExit } from './exit';
import { runProgram } from './program/program';
import { complain, flushed } from './terminal/print';

async function main(): Promise<void> {
  try {
    await runProgram(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`error: ${error.message}`);
    noteExit(EXIT.badInput);
  }
  await flushed();
  // An input that is still open, or a thread that is still searching, must not keep the process alive.
  process.exit();
}

void main();
