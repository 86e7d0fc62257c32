import { InputError, replay, type Outcome, type Puzzle } from '@puzzles/engine';
import { bestOf, costOf, measureOf } from '@puzzles/reporting';
import { useState } from 'react';
import { endActivity, isRunningAt } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { shownLine, type Action, type History, type Line } from './history';
import { useHistory } from './useHistory';
import { useSearches } from './useSearches';
import { judgePosition, judgeSolution, judgeWin, NO_SOLVER, type Verdict } from './verdict';

const FIRST_LIMIT_MS = 10_000;
const LIMIT_GROWTH = 3;

/** The answer to one press of Hint. */
export interface Hint {
  status: Outcome<unknown>['status'];
  /** The first move of the best solution, if there is one. */
  best: { move: unknown } | undefined;
}

export interface Game extends Line {
  start: unknown;
  position: unknown;
  solution: History['solution'];
  verdict: Verdict;
  hint: Hint | undefined;
  /** The player's other game of this case, if one was left for a solution. */
  other: Line | undefined;
  /** The offer to search again with more time, while the verdict is open. */
  longer: { limitMs: number; search: () => void } | undefined;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  act: (action: Action) => void;
  /** Goes to a step of the solution, without pausing it. */
  wind: (at: number) => void;
  move: (move: unknown) => void;
  askHint: () => void;
  solve: () => void;
}

/** One game of one case: its history, and what the solver says about it. */
export function useGame(puzzle: Puzzle, given: unknown, link: string): Game {
  const { current: complaint, complain } = useComplaints();
  const [start] = useState(() => puzzle.initialState(given));
  const [history, dispatch] = useHistory(puzzle, start, link);
  const [playing, setPlaying] = useState(false);
  const [hint, setHint] = useState<Hint>();
  const [limitMs, setLimitMs] = useState(FIRST_LIMIT_MS);

  const { solution } = history;
  const { steps, at } = shownLine(history);
  const position = at === 0 ? start : steps[at - 1].after;
  const won = puzzle.isSolved(position);
  const { known, search, failed } = useSearches(puzzle, start, position);

  // A search, a hint or a refusal belongs to the position that is being left.
  const stopAsking = (): void => {
    if (isRunningAt('play')) endActivity();
    if (complaint?.place === 'play') complain('play');
    setHint(undefined);
  };

  const act = (action: Action): void => {
    stopAsking();
    setPlaying(false);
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

  const askHint = (): void => {
    ask(position, (outcome) => {
      const move = bestOf(outcome)?.moves[0];
      setHint({ status: outcome.status, best: move === undefined ? undefined : { move } });
    });
  };

  const subject = won ? start : position;
  const outcome = solution?.outcome ?? known(subject);
  const judge = (): Verdict => {
    const measure = measureOf(puzzle, start);
    if (solution) return judgeSolution(solution.outcome, measure);
    if (won) return judgeWin(outcome, costOf(steps.slice(0, at)), measure);
    return failed && !outcome ? NO_SOLVER : judgePosition(outcome, at > 0, measure);
  };
  const searchLonger = solution ? solve : () => ask(subject, () => undefined);

  return {
    start,
    position,
    steps,
    at,
    solution,
    verdict: judge(),
    hint,
    other: history.others.at(0),
    longer: outcome?.status === 'stopped' ? { limitMs, search: searchLonger } : undefined,
    playing,
    setPlaying,
    act,
    wind: (to) => {
      stopAsking();
      dispatch({ type: 'seek', at: to });
    },
    move,
    askHint,
    solve,
  };
}
