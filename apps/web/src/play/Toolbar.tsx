import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import type { IconName } from '../shell/Icon';

type Props = Partial<Record<`on${'Undo' | 'Redo' | 'Restart' | 'Hint' | 'Solve'}`, () => void>>;

/** A button without a handler is unavailable. */
export function Toolbar({ onUndo, onRedo, onRestart, onHint, onSolve }: Props): ReactNode {
  const button = (label: string, icon: IconName, onPress: (() => void) | undefined): ReactNode => (
    <Button
      label={label}
      icon={icon}
      look={icon === 'solve' ? 'primary' : undefined}
      unavailable={!onPress}
      onPress={() => onPress?.()}
    />
  );
  return (
    <div className="toolbar">
      {button('Undo', 'undo', onUndo)}
      {button('Redo', 'redo', onRedo)}
      {button('Restart', 'restart', onRestart)}
      {button('Hint', 'hint', onHint)}
      {button('Solve', 'solve', onSolve)}
    </div>
  );
}
