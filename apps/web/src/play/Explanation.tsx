import type { Outcome, Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import { useEffect, useState, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { messageOf } from '../shell/Alert';
import { AlertBox } from '../shell/AlertBox';
import { inWorker } from '../worker/pool';
import type { Explanation as Reasons } from '../worker/solver';

interface Props {
  puzzle: Puzzle;
  start: unknown;
  /** Proved: solved or unsolvable. */
  outcome: Outcome<unknown>;
  /** Called when the reason has been drawn. It must be the same function in every render. */
  onShown?: () => void;
}

/** Why the answer cannot be beaten, in the puzzle's own words and picture. */
export function Explanation({ puzzle, start, outcome, onShown }: Props): ReactNode {
  const [reasons, setReasons] = useState<Reasons>();
  const [failure, setFailure] = useState<string>();
  const { Figure } = viewOf(puzzle);

  useEffect(() => {
    if (failure !== undefined) return undefined;
    const controller = new AbortController();
    const { cost, moves } = bestOf(outcome) ?? { cost: -1, moves: [] };
    inWorker(controller.signal, (solver) => solver.explain(puzzle.name, start, cost, moves)).then(
      setReasons,
      (error: unknown) => setFailure(messageOf(error)),
    );
    return () => controller.abort();
  }, [puzzle, start, outcome, failure]);

  useEffect(() => {
    if (reasons) onShown?.();
  }, [reasons, onShown]);

  return (
    <section className="explanation" aria-labelledby="why">
      <h3 id="why">{outcome.status === 'solved' ? 'Why it is the shortest' : 'Why not'}</h3>
      {failure === undefined ? (
        <div className="reason">
          {(reasons?.sentences ?? ['Working out the reason…']).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      ) : (
        <AlertBox message={failure} onRetry={() => setFailure(undefined)} />
      )}
      {Figure && reasons?.figure !== undefined && <Figure start={start} figure={reasons.figure} />}
    </section>
  );
}
