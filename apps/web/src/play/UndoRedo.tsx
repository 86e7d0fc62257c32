import { useEffect, type ReactNode } from 'react';
import { isTyping } from '../boards/input';
import { Button } from '../shell/Button';

/** A button without a handler is unavailable. */
export interface UndoRedoProps {
  onUndo?: () => void;
  onRedo?: () => void;
}

/** The two buttons, and their keys. A text box keeps those keys for its own text. */
export function UndoRedo({ onUndo, onRedo }: UndoRedoProps): ReactNode {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
      if (!isUndoKey || isTyping(event.target)) return;
      event.preventDefault();
      (event.shiftKey ? onRedo : onUndo)?.();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onUndo, onRedo]);

  return (
    <>
      <Button label="Undo" icon="undo" unavailable={!onUndo} onPress={() => onUndo?.()} />
      <Button label="Redo" icon="redo" unavailable={!onRedo} onPress={() => onRedo?.()} />
    </>
  );
}
