import { replay, type Puzzle } from '@puzzles/engine';
import type { Format } from '../store/formats';
import { read, type Item } from '../store/store';
import { useKept } from '../store/useKept';
import { advance, NEW_GAME, type Action, type History, type Line } from './history';

interface SavedLine {
  moves: string[];
  at: number;
}

/** Stores the player's own moves. They are played again by the rules, so none is taken on trust. */
function gamesFormat(puzzle: Puzzle, start: unknown): Format<History> {
  const save = ({ steps, at }: Line): SavedLine => ({
    moves: steps.map(({ move }) => puzzle.formatMove(move)),
    at,
  });
  const restore = ({ moves, at }: SavedLine): Line => {
    const parsed = moves.map((move) => puzzle.parseMove(move));
    const { steps } = replay(puzzle, start, parsed);
    return { steps, at: Math.min(at, steps.length) };
  };
  return {
    stringify: ({ own, others }) => JSON.stringify([own, ...others].map(save)),
    parse(text) {
      const [own = NEW_GAME.own, ...others] = (JSON.parse(text) as SavedLine[]).map(restore);
      return { own, others };
    },
  };
}

/** The history of the case at `link`. It outlasts a visit elsewhere, and the moves a reload too. */
export function useHistory(
  puzzle: Puzzle,
  start: unknown,
  link: string,
): [History, (action: Action) => void] {
  const item: Item<History> = {
    key: `game ${link}`,
    lasts: 'tab',
    initial: NEW_GAME,
    format: gamesFormat(puzzle, start),
    isOfCase: true,
  };
  const [history, setHistory] = useKept(item);
  return [history, (action) => setHistory(advance(read(item), action))];
}
