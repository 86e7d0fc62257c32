import { useId, useState, type ReactNode } from 'react';
import { useComplaints } from '../../shell/Alert';
import { Button } from '../../shell/Button';
import { useWhenChanged } from '../../shell/useWhenChanged';
import { isRepeatClick } from '../input';
import { inFull } from './numerals';
import { abs } from './viewport';

/** The longest distance has 101 digits, and no useful root has more. */
const MAX_DIGITS = 101;

interface Props {
  /** The signed root of the hinted roll, which fills the field. */
  hinted: { root: bigint } | undefined;
  /** The side on which the goal lies: -1 or 1. */
  towards: bigint;
  onRoll: (root: bigint) => void;
}

/** Rolls by a typed root: the way to be exact where a pixel holds many cells. */
export function RollForm({ hinted, towards, onRoll }: Props): ReactNode {
  const { complain } = useComplaints();
  const id = useId();
  const [text, setText] = useState('1');
  useWhenChanged(hinted, () => {
    if (hinted) setText(String(abs(hinted.root)));
  });

  const [, sign, digits = ''] = /^([-−+])?(\d+)$/.exec(text.replace(/\s/g, '')) ?? [];
  const root = digits.length <= MAX_DIGITS ? BigInt(digits) : 0n;
  const roll = (direction: bigint): void => {
    if (root > 0n) onRoll(direction * root);
    else complain('play', `n must be a whole number from 1 up, of at most ${MAX_DIGITS} digits.`);
  };

  // Enter rolls the way that a sign says, or else the hint, or else towards the goal.
  const unsigned = hinted && abs(hinted.root) === root ? hinted.root / root : towards;
  const byEnter = sign ? (sign === '+' ? 1n : -1n) : unsigned;
  const button = (side: 'left' | 'right', direction: bigint): ReactNode => (
    <span className={direction === byEnter ? 'by-enter' : undefined}>
      <Button
        label={`Roll ${side}`}
        icon={side}
        onPress={(event) => {
          if (!isRepeatClick(event)) roll(direction);
        }}
      />
    </span>
  );

  return (
    <form
      className="tray roll-form"
      onSubmit={(event) => {
        event.preventDefault();
        roll(byEnter);
      }}
    >
      {button('left', -1n)}
      <div className={text.length > 5 ? 'long' : undefined}>
        <label htmlFor={id}>n =</label>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          enterKeyHint="go"
          autoComplete="off"
          value={text}
          style={{ width: `${Math.max(2, text.length) + 3}ch` }}
          onChange={(event) => setText(event.target.value)}
        />
        <span>n² = {root > 0n ? inFull(root * root) : '?'}</span>
      </div>
      {button('right', 1n)}
    </form>
  );
}
