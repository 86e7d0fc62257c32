import { InputError, replay, type Outcome, type Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import { useState } from 'react';
import { currentActivity, endActivity } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { useKept } from '../shell/useKept';
import { advance, NEW_GAME, shownLine, type Action, type History, type Line } from './history';
import { useSearches } from './useSearches';
import { judgePosition, judgeSolution, judgeWin, type Verdict } from './verdict';

const FIRST_LIMIT_MS = 10_000;
const LIMIT_GROWTH = 3;

export interface Game extends Line {
  start: unknown;
  position: unknown;
  solution: History['solution'];
  verdict: Verdict;
  /** What is known of the position, once a hint has been asked for there. */
  hint: Outcome<unknown> | undefined;
  /** The offer to search again with more time, while the verdict is open. */
  longer: { limitMs: number; search: () => void } | undefined;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  act: (action: Action) => void;
  /** The next step of a playing solution. */
  wind: (at: number) => void;
  move: (move: unknown) => void;
  askHint: () => void;
  solve: () => void;
}

/** One game of one case: its history, and what the solver says about it. */
export function useGame(puzzle: Puzzle, given: unknown, link: string): Game {
  const { complain } = useComplaints();
  const [start] = useState(() => puzzle.initialState(given));
  const [history, setHistory] = useKept(`game ${link}`, NEW_GAME);
  const dispatch = (action: Action): void => setHistory((before) => advance(before, action));
  const [playing, setPlaying] = useState(false);
  const [hinted, setHinted] = useState<unknown>();
  const [limitMs, setLimitMs] = useState(FIRST_LIMIT_MS);

  const { solution } = history;
  const { steps, at } = shownLine(history);
  const position = at === 0 ? start : steps[at - 1].after;
  const won = puzzle.isSolved(position);
  const { known, search } = useSearches(puzzle, start, position);

  const act = (action: Action): void => {
    if (currentActivity()?.place === 'play') endActivity();
    complain('play');
    setPlaying(false);
    setHinted(undefined);
    dispatch(action);
  };

  const move = (next: unknown): void => {
    try {
      act({ type: 'play', step: puzzle.move(position, next) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain('play', error);
    }
  };

  const ask = (target: unknown, then: (outcome: Outcome<unknown>) => void): void => {
    complain('play');
    setPlaying(false);
    search(target, limitMs, (outcome) => {
      if (outcome.status === 'stopped' && outcome.reason === 'timeLimit') {
        setLimitMs(limitMs * LIMIT_GROWTH);
      }
      then(outcome);
    });
  };

  const solve = (): void => {
    ask(start, (outcome) => {
      const { steps } = replay(puzzle, start, bestOf(outcome)?.moves ?? []);
      act({ type: 'showSolution', steps, outcome });
      setPlaying(outcome.status === 'solved');
    });
  };

  const subject = won ? start : position;
  const outcome = solution?.outcome ?? known(subject);
  const verdict = solution
    ? judgeSolution(solution.outcome)
    : (won ? judgeWin : judgePosition)(outcome, at);
  const searchLonger = solution ? solve : () => ask(subject, () => undefined);

  return {
    start,
    position,
    steps,
    at,
    solution,
    verdict,
    hint: hinted === position ? known(position) : undefined,
    longer: outcome?.status === 'stopped' ? { limitMs, search: searchLonger } : undefined,
    playing: playing && at < steps.length,
    setPlaying,
    act,
    wind: (to) => dispatch({ type: 'seek', at: to }),
    move,
    askHint: () => ask(position, () => setHinted(position)),
    solve,
  };
}
