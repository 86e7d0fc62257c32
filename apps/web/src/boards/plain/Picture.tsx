import './plain.css';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import { isFloor, type Change, type Sketch, type Spot } from './sketch';

interface Props {
  sketch: Sketch;
  /** What the last move changed. */
  changes?: readonly Change[];
  /** What the hinted move would change. */
  hinted?: readonly Spot[];
  /** What a press on a cell does, if anything. */
  pressOf?: (spot: Spot) => ((event: MouseEvent) => void) | undefined;
}

/** Far apart for neighbouring letters, and never the gold of the player. */
const hueOf = (letter: string): number => 130 + ((parseInt(letter, 36) * 0.618) % 1) * 260;

/** The usual signs of a text map. A letter has one colour in both cases, like a key and its lock. */
function lookOf(text: string): string {
  if (isFloor(text)) return 'floor';
  if (text === '#') return 'wall';
  if (text.includes('@')) return 'player';
  if (/^[a-z]$/i.test(text)) return 'letter';
  return /^-?\d+$/.test(text) ? 'number' : 'special';
}

function Cell({ text, change }: { text: string; change: Change | undefined }): ReactNode {
  const look = lookOf(text);
  if (look === 'floor' || look === 'wall') return <span className={look} />;
  const style = {
    '--length': text.length,
    '--hue': look === 'letter' ? hueOf(text) : undefined,
    '--dx': change?.from && change.from.column - change.column,
    '--dy': change?.from && change.from.row - change.row,
  };
  return (
    <span className={`tile ${look}${change?.from ? ' moved' : ''}`} style={style as CSSProperties}>
      {text}
    </span>
  );
}

/** A position as its puzzle draws it. */
export function Picture({ sketch, changes = [], hinted = [], pressOf }: Props): ReactNode {
  if (typeof sketch === 'string') return <p className="plaque">{sketch}</p>;
  const size = {
    '--rows': sketch.length,
    '--columns': Math.max(1, ...sketch.map(({ length }) => length)),
    '--longest': sketch.flat().reduce((most, { length }) => Math.max(most, length), 1),
  };
  return (
    <div className="cells" style={size as CSSProperties}>
      {sketch.flatMap((cells, row) =>
        cells.map((text, column) => {
          const isHere = (spot: Spot): boolean => spot.row === row && spot.column === column;
          const change = changes.find(isHere);
          const press = pressOf?.({ row, column });
          const marks = [
            change && 'changed',
            hinted.some(isHere) && 'hinted',
            press && 'pressable',
          ];
          return (
            <div
              key={`${row} ${column}`}
              className={marks.filter(Boolean).join(' ')}
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
              onClick={press}
            >
              <Cell key={text} text={text} change={change} />
            </div>
          );
        }),
      )}
    </div>
  );
}
