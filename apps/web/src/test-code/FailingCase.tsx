import type { Outcome, Puzzle } from '@puzzles/engine';
import type { Failure, FailureWording } from '@puzzles/stress';
import { useMemo, type ReactNode } from 'react';
import { linkTo } from '../address/link';
import { Explanation } from '../play/Explanation';
import { Replay } from '../play/Replay';
import { describeInput } from './input';
import { withoutFile } from './lines';

interface Props {
  puzzle: Puzzle;
  failure: Failure;
  wording: FailureWording;
  /** More to say before the board. */
  children: ReactNode;
}

const NO_MOVES: readonly unknown[] = [];

/** Undefined if there is a solution, but its moves were not found in time. */
function outcomeOf({ expected, moves }: Failure): Outcome<unknown> | undefined {
  if (expected < 0) return { status: 'unsolvable' };
  return moves && { status: 'solved', cost: expected, moves };
}

/** The case that a solution fails: both answers, the cause, and the right play on the board. */
export function FailingCase({ puzzle, failure, wording, children }: Props): ReactNode {
  const { position, moves, attempt, mistake } = failure;
  const error = attempt.kind === 'crash' ? attempt.detail : undefined;
  const start = useMemo(() => puzzle.initialState(position), [puzzle, position]);
  const outcome = useMemo(() => outcomeOf(failure), [failure]);
  const link = linkTo(puzzle, position);
  const calls = [...failure.earlier, failure];

  return (
    <>
      <table className="calls">
        <caption>{wording.title}</caption>
        <thead>
          <tr>
            <th scope="col">Case</th>
            <th scope="col">Right</th>
            <th scope="col">Yours</th>
          </tr>
        </thead>
        <tbody>
          {wording.calls.map((call, index) => (
            <tr key={index}>
              <td>{describeInput(puzzle, calls[index].position).join('\n')}</td>
              <td>{call.expected}</td>
              <td>
                {error !== undefined && index === failure.earlier.length ? 'an error' : call.actual}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {error !== undefined && <p className="thrown">{withoutFile(error)}</p>}
      {wording.cause.length > 0 && (
        <p className="cause">
          {mistake && <b>Known mistake: {mistake.name}. </b>}
          {wording.cause.join(' ')}
        </p>
      )}
      {children}
      <h2>{moves ? 'A shortest solution' : 'The case'}</h2>
      <Replay key={link} puzzle={puzzle} position={position} moves={moves ?? NO_MOVES} />
      <p>
        <a href={link}>Play this case yourself</a>
      </p>
      {outcome && (
        <Explanation key={`why ${link}`} puzzle={puzzle} start={start} outcome={outcome} />
      )}
    </>
  );
}
