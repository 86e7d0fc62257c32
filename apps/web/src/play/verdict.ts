import type { Outcome, Progress } from '@puzzles/engine';
import { describeBounds, describeStop, formatTime, plural, rankWin } from '@puzzles/reporting';
import { capitalize } from '../wording';

/** What the status line says, and how it looks. */
export interface Verdict {
  tone: 'waiting' | 'good' | 'won' | 'lost' | 'open';
  text: string;
}

export const NO_SOLVER: Verdict = { tone: 'open', text: 'Not known: the solver did not answer.' };

export function describeProgress(progress: Progress): string {
  const bounds = describeBounds(progress.lowerBound, progress.upperBound);
  return `${bounds} · ${plural(progress.expanded, 'node')} · ${formatTime(progress.elapsedMs)}`;
}

/** The live note on the position that the player has reached after `played` moves. */
export function judgePosition(outcome: Outcome<unknown> | undefined, played: number): Verdict {
  if (!outcome) return { tone: 'waiting', text: 'Looking ahead…' };
  const more = played > 0 ? 'more move' : 'move';
  switch (outcome.status) {
    case 'solved':
      return { tone: 'good', text: `Can be won in ${plural(outcome.cost, more)}.` };
    case 'unsolvable':
      return { tone: 'lost', text: `There is no solution${played > 0 ? ' from here' : ''}.` };
    case 'stopped': {
      const bounds = describeBounds(outcome.lowerBound, outcome.best?.cost);
      const text = outcome.best
        ? `Can be won in ${bounds}; the minimum is not proved yet.`
        : `Not settled yet: a win would take ${bounds}.`;
      return { tone: 'open', text };
    }
  }
}

/** A win in `played` moves, beside what is known of the start. */
export function judgeWin(optimum: Outcome<unknown> | undefined, played: number): Verdict {
  const won = (rest: string): Verdict => ({
    tone: 'won',
    text: `Won in ${plural(played, 'move')}${rest}`,
  });
  if (played === 0) return won(': there is nothing to do.');
  if (!optimum || optimum.status === 'unsolvable') return won('.');
  const { rank, least, most } = rankWin(optimum, played);
  if (rank === 'perfect') return won('. Perfect: that is the minimum!');
  if (rank === 'longer') return won(`, ${played - least} more than the minimum of ${least}.`);
  return won(`. The minimum is not proved yet: ${describeBounds(least, most)}.`);
}

/** What Solve found. */
export function judgeSolution(outcome: Outcome<unknown>): Verdict {
  switch (outcome.status) {
    case 'solved':
      return {
        tone: 'won',
        text: `Solved in ${plural(outcome.cost, 'move')}, the proved minimum.`,
      };
    case 'unsolvable':
      return judgePosition(outcome, 0);
    case 'stopped':
      return { tone: 'open', text: `${capitalize(describeStop(outcome))}.` };
  }
}
