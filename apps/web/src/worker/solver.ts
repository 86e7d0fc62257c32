import type { Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import type { Recipe } from '../boards/view';
import type { Pasted } from '../bring/pasted';
import type { Recording } from '../lab/recording';
import { PUZZLES } from '../puzzles';
import { load } from '../shell/load';
import type { JudgeHost, Judgement, JudgeOptions } from '../test-code/judge';

export interface Explanation {
  sentences: string[];
  /** What the view's `Figure` draws. */
  figure?: unknown;
}

type FigureOf = (position: unknown, moves: readonly unknown[]) => unknown;

const FIGURES = import.meta.glob<FigureOf>('../boards/*/figure.ts', { import: 'figureOf' });

// For a puzzle that has no argument of its own.
const NO_WAY = 'An exact search has ruled out every way to the goal. The search lab shows how.';
const NO_BETTER_WAY = 'An exact search has ruled out every better way. The search lab shows how.';

const PROGRESS_INTERVAL_MS = 40;
const CASES_TO_RANK = 40;

function puzzleNamed(name: string): Promise<Puzzle> {
  const listing = PUZZLES.find((candidate) => candidate.name === name);
  if (!listing) throw new Error(`there is no puzzle ${name}`);
  return load('The solver', listing.load);
}

/** Everything that may take long. It runs in a worker, so it takes and gives only plain data. */
export const solver = {
  async solve(
    name: string,
    position: unknown,
    options: Method,
    report?: (progress: Progress) => void,
  ): Promise<Result<unknown>> {
    const puzzle = await puzzleNamed(name);
    let due = 0;
    const onProgress = (progress: Progress): void => {
      if (progress.elapsedMs < due) return;
      due = progress.elapsedMs + Math.min(PROGRESS_INTERVAL_MS, progress.elapsedMs);
      report?.(progress);
    };
    return puzzle.solve(position, { ...options, onProgress });
  },

  async explain(
    name: string,
    position: unknown,
    answer: number,
    moves: unknown[],
  ): Promise<Explanation> {
    const sentences = (await puzzleNamed(name)).explain(position, answer, moves);
    if (sentences.length === 0) sentences.push(answer < 0 ? NO_WAY : NO_BETTER_WAY);
    const path = `../boards/${name}/figure.ts`;
    if (answer <= 0 || !(path in FIGURES)) return { sentences };
    const figureOf = await load('The figure', FIGURES[path]);
    return { sentences, figure: figureOf(position, moves) };
  },

  async generate(name: string, { rank, ...options }: Recipe, seed: number): Promise<unknown> {
    const drawn = [];
    for (const each of (await puzzleNamed(name)).generate({ ...options, seed })) {
      if (rank === undefined) return each.position;
      if (each.expected !== 0 && drawn.push(each) === CASES_TO_RANK) break;
    }
    drawn.sort((a, b) => a.expected - b.expected);
    return drawn[Math.round((rank ?? 0) * (drawn.length - 1))].position;
  },

  async read(name: string, text: string): Promise<Pasted> {
    // The readers are large, and most visits never paste.
    const { readPasted } = await load('The reader', () => import('../bring/pasted'));
    return readPasted(await puzzleNamed(name), text);
  },

  async record(name: string, position: unknown, method: Recording['method']): Promise<Recording> {
    const { recordSearch } = await load('The search lab', () => import('../lab/recording'));
    return recordSearch(await puzzleNamed(name), position, method);
  },

  async judge(name: string, host: JudgeHost, options: JudgeOptions): Promise<Judgement> {
    const { judge } = await load('The judge', () => import('../test-code/judge'));
    return judge(await puzzleNamed(name), host, options);
  },
};
