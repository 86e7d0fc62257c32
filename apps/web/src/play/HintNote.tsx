import type { Puzzle } from '@puzzles/engine';
import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import { Icon } from '../shell/Icon';
import { narrate } from './MoveList';
import type { Hint } from './useGame';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  hint: Hint;
  onDismiss: () => void;
}

const WITHOUT_A_MOVE = {
  solved: 'Nothing is left to do.',
  unsolvable: 'No move leads to a win from here.',
  stopped: 'No winning move was found in the time.',
};

function hintText({ puzzle, position, hint: { status, best } }: Props): string {
  if (!best) return WITHOUT_A_MOVE[status];
  const doubt = status === 'solved' ? '' : ' It can win, but is not proved best.';
  return `Try ${narrate(puzzle, puzzle.move(position, best.move))}.${doubt}`;
}

export function HintNote(props: Props): ReactNode {
  return (
    <p className="note">
      <Icon name="hint" />
      <span>{hintText(props)}</span>
      <Button label="Dismiss" icon="close" look="icon" onPress={props.onDismiss} />
    </p>
  );
}
