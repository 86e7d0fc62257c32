import type { ZumaPosition } from '@puzzles/core-zuma';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/Button';
import { Choice } from '../../shell/Choice';
import { read, write, type Item } from '../../store/store';
import type { EditorProps } from '../view';
import { Ball } from './Ball';
import { marblesOf } from './frames';
import { countHand, UNLIMITED } from './hand';
import { Row } from './Row';

const USUAL_COLORS = 'RYBGW';
const ERASER = 'eraser';
const LEAST_ROOM = 8;
/** The hand that an unlimited one last replaced. */
const HAND_ASIDE: Item<string | undefined> = { key: 'zuma hand', lasts: 'tab', initial: undefined };

export function Editor({ position, onChange }: EditorProps<ZumaPosition>): ReactNode {
  const { board, hand } = position;
  const [tool, setTool] = useState(USUAL_COLORS[0]);
  const erasing = tool === ERASER;
  const counted = hand === UNLIMITED ? '' : hand;
  const counts = countHand(position);
  const colors = [...new Set(USUAL_COLORS + board + counted)];

  const editBoard = (index: number, color = tool): void => {
    const rest = erasing ? board.slice(index + 1) : color + board.slice(index);
    onChange({ ...position, board: board.slice(0, index) + rest });
  };
  const setHand = (edited: string): void => onChange({ ...position, hand: edited });
  const setUnlimited = (isUnlimited: boolean): void => {
    setHand(isUnlimited ? UNLIMITED : (read(HAND_ASIDE) ?? [...new Set(board)].join('')));
    if (isUnlimited) write(HAND_ASIDE, hand);
  };

  return (
    <div className="zuma">
      <Row
        board={board}
        marbles={marblesOf(board)}
        room={Math.max(LEAST_ROOM, board.length + 1)}
        targets={erasing ? 'balls' : 'gaps'}
        held={erasing ? undefined : tool}
        onPress={editBoard}
      />
      <div className="tray">
        <Choice
          legend="Tool"
          className="balls"
          options={[
            ...colors.map((color) => ({
              value: color,
              label: `Add ${color}`,
              face: <Ball color={color} />,
            })),
            { value: ERASER, label: 'Remove a ball', face: <span className="ball eraser">✕</span> },
          ]}
          value={tool}
          onChange={setTool}
        />
      </div>
      <p className="how">
        Pick a colour, then a gap; or ✕, then a ball.
        <span className="keys"> Keys: ← → choose; Enter or a letter edits.</span>
      </p>
      <div className="hand-editor" role="group" aria-label="Hand">
        <span className="tray-label">Hand</span>
        {hand !== UNLIMITED &&
          colors.map((color) => (
            <div key={color}>
              <Button
                label={`One ${color} more in the hand`}
                icon="plus"
                look="icon"
                onPress={() => setHand(counted + color)}
              />
              <span>
                <Ball color={color} /> ×{counts.get(color) ?? 0}
              </span>
              <Button
                label={`One ${color} fewer in the hand`}
                icon="minus"
                look="icon"
                unavailable={!counts.has(color)}
                onPress={() => setHand(counted.replace(color, ''))}
              />
            </div>
          ))}
        <label>
          <input
            type="checkbox"
            checked={hand === UNLIMITED}
            onChange={({ target }) => setUnlimited(target.checked)}
          />
          Unlimited hand
        </label>
      </div>
    </div>
  );
}
