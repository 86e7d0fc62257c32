import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import { UndoRedo, type UndoRedoProps } from './UndoRedo';

interface Props extends UndoRedoProps {
  onRestart?: () => void;
  onHint: () => void;
  onSolve: () => void;
}

export function Toolbar({ onUndo, onRedo, onRestart, onHint, onSolve }: Props): ReactNode {
  return (
    <div className="toolbar">
      <UndoRedo onUndo={onUndo} onRedo={onRedo} />
      <Button
        label="Restart"
        icon="restart"
        unavailable={!onRestart}
        onPress={() => onRestart?.()}
      />
      <Button label="Hint" icon="hint" onPress={onHint} />
      <Button label="Solve" icon="solve" look="primary" onPress={onSolve} />
    </div>
  );
}
