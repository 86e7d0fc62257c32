import type { ReactNode } from 'react';
import { Icon } from '../../shell/Icon';
import { isRepeatClick, useBoardKeys } from '../input';
import { DIRECTIONS, inOrder } from './keypad';

interface Props {
  /** The moves that always have a button. */
  keypad: readonly string[];
  legal: readonly string[];
  hinted: string | undefined;
  onPlay: (text: string) => void;
}

/** A button for each move. A key plays the move that it names: an arrow, a letter or a digit. */
export function Moves({ keypad, legal, hinted, onPlay }: Props): ReactNode {
  const texts = inOrder([...keypad, ...legal]);
  const hasArrows = texts.includes(DIRECTIONS[0]);

  useBoardKeys(({ key, repeat }) => {
    const name = key.replace(/^Arrow/, '').toLowerCase();
    const text = key === 'Enter' ? hinted : texts.find((each) => each.toLowerCase() === name);
    if (text !== undefined && !repeat && legal.includes(text)) onPlay(text);
    return text !== undefined;
  });

  return (
    <>
      <div
        className="keypad"
        role="group"
        aria-label="Legal moves"
        tabIndex={-1}
        data-keys={hinted === undefined || undefined}
      >
        {texts.map((text) => {
          const direction = DIRECTIONS.find((each) => each === text);
          const isLegal = legal.includes(text);
          return (
            <button
              key={text}
              type="button"
              className={text === hinted ? 'primary-button' : undefined}
              aria-disabled={!isLegal}
              data-keys={text === hinted || undefined}
              onClick={(event) => {
                // Without a keypad, the first click has put another move in this place.
                if (isLegal && (keypad.length > 0 || !isRepeatClick(event))) onPlay(text);
              }}
            >
              {direction && <Icon name={direction} />}
              {text}
            </button>
          );
        })}
      </div>
      <p className="how">
        {legal.length > 0 ? 'Press a move.' : 'No move is left.'}
        {hasArrows && <span className="keys"> Keys: the arrows play.</span>}
      </p>
    </>
  );
}
