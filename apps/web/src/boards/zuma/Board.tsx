import type { ZumaMove, ZumaPosition, ZumaStep } from '@puzzles/core-zuma';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Choice } from '../../shell/Choice';
import { useWhenChanged } from '../../shell/useWhenChanged';
import type { BoardProps } from '../view';
import { Ball } from './Ball';
import { countHand } from './hand';
import { Row } from './Row';
import { useFrames } from './useFrames';

/** So that the first insertions do not resize the groove. */
const SPARE_SLOTS = 2;

export function Board(props: BoardProps<ZumaPosition, ZumaMove, ZumaStep>): ReactNode {
  const { start, steps, at, position, hint, speed, onMove } = props;
  const { marbles, moving } = useFrames(start.board, steps, at, speed);
  const hand = countHand(position);
  const [picked, setPicked] = useState<string>();
  const held = picked !== undefined && hand.has(picked) ? picked : [...hand.keys()].at(0);
  const cleared = position.board === '';

  useWhenChanged(hint, () => {
    if (hint) setPicked(hint.move.color);
  });

  const options = [...hand].map(([color, count]) => ({
    value: color,
    label: `${color}, ${count === Infinity ? 'unlimited' : `${count} left`}`,
    face: (
      <>
        <Ball color={color} />
        <small>{count === Infinity ? '∞' : `×${count}`}</small>
      </>
    ),
  }));

  return (
    <div className="zuma" style={{ '--speed': speed } as CSSProperties}>
      <Row
        board={position.board}
        marbles={marbles}
        room={start.board.length + SPARE_SLOTS}
        targets={onMove && (cleared || held === undefined ? 'none' : 'gaps')}
        held={held}
        hint={hint?.move.color === held ? hint : undefined}
        spotlight={hint?.move.index ?? steps[at - 1]?.move.index}
        moving={moving}
        onPress={(index, color = held) => {
          if (color !== undefined) onMove?.({ index, color });
        }}
      >
        {cleared && !moving && <p className="banner">Cleared!</p>}
      </Row>
      <div className="tray">
        <span className="tray-label">Hand</span>
        {held === undefined ? (
          <span>empty</span>
        ) : (
          <Choice
            legend="Hand"
            className="balls"
            options={options}
            value={held}
            onChange={setPicked}
          />
        )}
      </div>
      {onMove && (
        <p className="how">
          Pick a ball, then a gap. {position.runLength} or more in a row vanish.
          <span className="keys"> Keys: ← → choose a gap; Enter or a letter plays.</span>
        </p>
      )}
    </div>
  );
}
