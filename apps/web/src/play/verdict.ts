import type { Outcome, Progress } from '@puzzles/engine';
import {
  describeAmount,
  describeBounds,
  describeStop,
  formatTime,
  plural,
  rankWin,
  roundCost,
  type Measure,
} from '@puzzles/reporting';
import { capitalize } from '../wording';

/** What the status line says, and how it looks. */
export interface Verdict {
  tone: 'waiting' | 'good' | 'won' | 'lost' | 'open';
  text: string;
}

export const NO_SOLVER: Verdict = { tone: 'open', text: 'Not known: the solver did not answer.' };

/** One wins "in 2 moves", but "at a cost of 2". */
const PREPOSITIONS: Record<Measure, string> = { moves: 'in', cost: 'at' };

function taking(amount: number, measure: Measure): string {
  return `${PREPOSITIONS[measure]} ${describeAmount(amount, measure)}`;
}

export function describeProgress(progress: Progress, measure: Measure): string {
  const bounds = describeBounds(progress.lowerBound, progress.upperBound, measure);
  return `${bounds} · ${plural(progress.expanded, 'node')} · ${formatTime(progress.elapsedMs)}`;
}

/** The live note on the player's position. `begun` says whether a move has led to it. */
export function judgePosition(
  outcome: Outcome<unknown> | undefined,
  begun: boolean,
  measure: Measure,
): Verdict {
  if (!outcome) return { tone: 'waiting', text: 'Looking ahead…' };
  const fromHere = begun ? ' from here' : '';
  switch (outcome.status) {
    case 'solved': {
      const rest =
        measure === 'moves' && begun
          ? `in ${plural(outcome.cost, 'more move')}`
          : taking(outcome.cost, measure) + fromHere;
      return { tone: 'good', text: `Can be won ${rest}.` };
    }
    case 'unsolvable':
      return { tone: 'lost', text: `There is no solution${fromHere}.` };
    case 'stopped': {
      const bounds = describeBounds(outcome.lowerBound, outcome.best?.cost, measure);
      const text = outcome.best
        ? `Can be won ${PREPOSITIONS[measure]} ${bounds}; the minimum is not proved yet.`
        : `Not settled yet: a win would take ${bounds}.`;
      return { tone: 'open', text };
    }
  }
}

/** A win that cost `spent`, beside what is known of the start. */
export function judgeWin(
  optimum: Outcome<unknown> | undefined,
  spent: number,
  measure: Measure,
): Verdict {
  const won = (rest: string): Verdict => ({
    tone: 'won',
    text: `Won ${taking(spent, measure)}${rest}`,
  });
  if (spent === 0 && measure === 'moves') return won(': there is nothing to do.');
  if (!optimum || optimum.status === 'unsolvable') return won('.');
  const { rank, least, most } = rankWin(optimum, spent);
  if (rank === 'perfect') return won('. Perfect: that is the minimum!');
  if (rank === 'longer') {
    return won(`, ${roundCost(spent - least)} more than the minimum of ${least}.`);
  }
  return won(`. The minimum is not proved yet: ${describeBounds(least, most, measure)}.`);
}

/** What Solve found. */
export function judgeSolution(outcome: Outcome<unknown>, measure: Measure): Verdict {
  switch (outcome.status) {
    case 'solved':
      return { tone: 'won', text: `Solved ${taking(outcome.cost, measure)}, the proved minimum.` };
    case 'unsolvable':
      return judgePosition(outcome, false, measure);
    case 'stopped':
      return { tone: 'open', text: `${capitalize(describeStop(outcome, measure))}.` };
  }
}
