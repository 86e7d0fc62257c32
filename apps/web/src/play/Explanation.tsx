import type { Outcome, Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import { useEffect, useState, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { useComplaints } from '../shell/Alert';
import { inWorker } from '../worker/pool';
import type { Explanation as Reasons } from '../worker/solver';

interface Props {
  puzzle: Puzzle;
  start: unknown;
  /** Proved: solved or unsolvable. */
  outcome: Outcome<unknown>;
}

/** Why the answer cannot be beaten, in the puzzle's own words and picture. */
export function Explanation({ puzzle, start, outcome }: Props): ReactNode {
  const { complain } = useComplaints();
  const [reasons, setReasons] = useState<Reasons>();
  const { Figure } = viewOf(puzzle);

  useEffect(() => {
    const controller = new AbortController();
    const { cost, moves } = bestOf(outcome) ?? { cost: -1, moves: [] };
    inWorker(controller.signal, (solver) => solver.explain(puzzle.name, start, cost, moves)).then(
      setReasons,
      (error: unknown) => complain('play', error),
    );
    return () => controller.abort();
  }, [puzzle, start, outcome, complain]);

  return (
    <section className="explanation" aria-labelledby="why">
      <h3 id="why">{outcome.status === 'solved' ? 'Why it is the shortest' : 'Why not'}</h3>
      {Figure && reasons?.figure !== undefined && <Figure start={start} figure={reasons.figure} />}
      {(reasons?.sentences ?? ['Working out the reason…']).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
