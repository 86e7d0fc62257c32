import type { Puzzle, Step } from '@puzzles/engine';
import { typedField } from '@puzzles/engine/solver';
import { useMemo, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { draftOf } from '../../address/draft';
import { isRepeatClick } from '../input';
import type { BoardProps } from '../view';
import { keypadOf, movesOf } from './keypad';
import { Moves } from './Moves';
import { Picture } from './Picture';
import { changesBetween, sketchOf, spell, type Spot } from './sketch';

export type Props = BoardProps<unknown, unknown, Step<unknown, unknown>>;

/** The parts of the case that a picture may leave out: all but a grid. */
function Facts({ puzzle, position }: { puzzle: Puzzle; position: unknown }): ReactNode {
  const { texts } = draftOf(puzzle, puzzle.format(position));
  const fields = puzzle.fields.filter((field) => !typedField(field)?.rectangular);
  if (fields.length === 0) return null;
  return (
    <dl className="facts">
      {fields.map(({ name }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd title={texts[name]}>{texts[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The board of any puzzle that has none of its own. */
export function Board(props: Props & { puzzle: Puzzle }): ReactNode {
  const { puzzle, start, steps, at, position, hint, speed, onMove } = props;
  const isPlayed = onMove !== undefined;
  const isWon = puzzle.isSolved(position);
  const sketch = useMemo(() => sketchOf(puzzle, position), [puzzle, position]);
  const keypad = useMemo(() => keypadOf(puzzle, start), [puzzle, start]);
  const options = useMemo(() => {
    const moves = isPlayed && !isWon ? [...movesOf(puzzle, position)] : [];
    return moves.map(([text, move]) => {
      const after = sketchOf(puzzle, puzzle.move(position, move).after);
      return { text, move, changes: changesBetween(sketch, after) };
    });
  }, [puzzle, position, sketch, isPlayed, isWon]);
  const hinted = hint && options.find(({ text }) => text === puzzle.formatMove(hint.move));

  // A cell stands for a move only if no other move changes it.
  const pressOf = ({ row, column }: Spot): ((event: MouseEvent) => void) | undefined => {
    const touching = options.filter(({ changes }) =>
      changes.some((change) => change.row === row && change.column === column),
    );
    if (touching.length !== 1) return undefined;
    return (event) => {
      if (!isRepeatClick(event)) onMove?.(touching[0].move);
    };
  };

  return (
    <div
      className={isWon ? 'plain reached' : 'plain'}
      style={{ '--speed': speed } as CSSProperties}
    >
      <div className="picture" role="img" aria-label={`Board: ${spell(sketch)}`} tabIndex={0}>
        <Picture
          sketch={sketch}
          changes={at > 0 ? changesBetween(sketchOf(puzzle, steps[at - 1].before), sketch) : []}
          hinted={hinted?.changes}
          pressOf={pressOf}
        />
        {typeof sketch === 'string' && (
          <p className="how">
            {at > 0 &&
              `before ${puzzle.formatMove(steps[at - 1].move)}: ${spell(sketchOf(puzzle, steps[at - 1].before))}`}
          </p>
        )}
      </div>
      <Facts puzzle={puzzle} position={start} />
      {isPlayed && (
        <Moves
          keypad={keypad}
          legal={options.map(({ text }) => text)}
          hinted={hinted?.text}
          onPlay={(text) => onMove(options.find((option) => option.text === text)?.move)}
        />
      )}
    </div>
  );
}
