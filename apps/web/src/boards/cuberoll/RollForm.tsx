import { useId, useState, type ReactNode } from 'react';
import { useComplaints } from '../../shell/Alert';
import { Button } from '../../shell/Button';
import { inFull } from './numerals';
import { abs } from './viewport';

/** The longest distance has 101 digits, and no useful root has more. */
const MAX_DIGITS = 101;

interface Props {
  /** The signed root of the hinted roll, which fills the field. */
  hinted: bigint | undefined;
  onRoll: (root: bigint) => void;
}

/** Rolls by a typed root: the way to be exact where a pixel holds many cells. */
export function RollForm({ hinted, onRoll }: Props): ReactNode {
  const { complain } = useComplaints();
  const id = useId();
  const [text, setText] = useState('1');
  const [lastHinted, setLastHinted] = useState(hinted);
  if (hinted !== lastHinted) {
    setLastHinted(hinted);
    if (hinted !== undefined) setText(String(abs(hinted)));
  }

  const digits = text.replace(/\s/g, '');
  const root = /^\d+$/.test(digits) && digits.length <= MAX_DIGITS ? BigInt(digits) : 0n;
  const roll = (direction: bigint) => () => {
    if (root > 0n) onRoll(direction * root);
    else complain('play', `n must be a whole number from 1 up, of at most ${MAX_DIGITS} digits.`);
  };
  return (
    <div className="tray roll-form">
      <Button label="Roll left" icon="left" onPress={roll(-1n)} />
      <div className={digits.length > 5 ? 'long' : undefined}>
        <label htmlFor={id}>n =</label>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={text}
          style={{ width: `${Math.max(3, text.length) + 3}ch` }}
          onChange={(event) => setText(event.target.value)}
        />
        <span>n² = {root > 0n ? inFull(root * root) : '?'}</span>
      </div>
      <Button label="Roll right" icon="right" onPress={roll(1n)} />
    </div>
  );
}
