import { replay, type Puzzle } from '@puzzles/engine';
import { useEffect } from 'react';
import { savedText, saveText } from '../shell/session';
import { useKept } from '../shell/useKept';
import { advance, NEW_GAME, type Action, type History, type Line } from './history';

interface SavedLine {
  moves: string[];
  at: number;
}

function formatGames(puzzle: Puzzle, lines: readonly Line[]): string {
  const save = ({ steps, at }: Line): SavedLine => ({
    moves: steps.map(({ move }) => puzzle.formatMove(move)),
    at,
  });
  return JSON.stringify(lines.map(save));
}

/** The moves are played again by the rules, so nothing that was stored is taken on trust. */
function parseGames(puzzle: Puzzle, start: unknown, text: string | undefined): History {
  if (text === undefined) return NEW_GAME;
  const restore = ({ moves, at }: SavedLine): Line => {
    const parsed = moves.map((move) => puzzle.parseMove(move));
    const { steps } = replay(puzzle, start, parsed);
    return { steps, at: Math.min(at, steps.length) };
  };
  try {
    const [own = NEW_GAME.own, ...earlier] = (JSON.parse(text) as SavedLine[]).map(restore);
    return { own, earlier };
  } catch {
    return NEW_GAME;
  }
}

/** The history of the case at `link`. It outlasts a visit elsewhere, and the moves a reload too. */
export function useHistory(
  puzzle: Puzzle,
  start: unknown,
  link: string,
): [History, (action: Action) => void] {
  const key = `game ${link}`;
  const [history, setHistory] = useKept(key, () => parseGames(puzzle, start, savedText(key)));
  const { own, earlier } = history;
  useEffect(() => {
    if (own.steps.length > 0) saveText(key, formatGames(puzzle, [own, ...earlier]));
  }, [puzzle, key, own, earlier]);
  return [history, (action) => setHistory((before) => advance(before, action))];
}
