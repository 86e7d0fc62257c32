import './miniature.css';
import type { ZumaPosition } from '@puzzles/core-zuma';
import { formatCount } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import type { MiniatureProps } from '../../lab/lab-view';
import { Ball } from './Ball';

const MAX_BALLS = 48;

function Balls({ colors }: { colors: string }): ReactNode {
  return (
    <>
      {Array.from(colors.slice(0, MAX_BALLS), (color, index) => (
        <Ball key={index} color={color} />
      ))}
      {colors.length > MAX_BALLS && ` and ${formatCount(colors.length - MAX_BALLS)} more`}
    </>
  );
}

export function Miniature({ position: { board, hand } }: MiniatureProps<ZumaPosition>): ReactNode {
  return (
    <>
      <div className="small-row">{board === '' ? 'cleared' : <Balls colors={board} />}</div>
      <div className="small-hand">
        <span>{hand === '' ? 'empty hand' : hand === '*' ? 'unlimited hand' : 'hand'}</span>
        {hand !== '*' && <Balls colors={hand} />}
      </div>
    </>
  );
}
