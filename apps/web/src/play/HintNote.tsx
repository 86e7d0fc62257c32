import type { Outcome, Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Icon } from '../shell/Icon';
import { narrate } from './MoveList';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  outcome: Outcome<unknown>;
}

const WITHOUT_A_MOVE = {
  solved: 'Nothing is left to do.',
  unsolvable: 'No move leads to a win from here.',
  stopped: 'No winning move was found in the time.',
};

function hintText({ puzzle, position, outcome }: Props): string {
  const move = bestOf(outcome)?.moves[0];
  if (move === undefined) return WITHOUT_A_MOVE[outcome.status];
  const doubt = outcome.status === 'solved' ? '' : ' It can win, but is not proved best.';
  return `Try ${narrate(puzzle, puzzle.move(position, move))}.${doubt}`;
}

export function HintNote(props: Props): ReactNode {
  return (
    <p className="note hint-note">
      <Icon name="hint" />
      <span>{hintText(props)}</span>
    </p>
  );
}
