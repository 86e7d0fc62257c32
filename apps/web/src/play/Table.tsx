import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { focusBoard } from '../boards/input';

function isChoice(target: EventTarget): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'radio';
}

/** The baize that a board or its editor lies on. */
export function Table({
  editing,
  children,
}: {
  editing?: boolean;
  children: ReactNode;
}): ReactNode {
  // Once a ball or a tool is picked, it must not keep the arrow keys for itself.
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && isChoice(target)) focusBoard();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !isChoice(event.target)) return;
    // Otherwise the same key would go on to press what gets the focus.
    event.preventDefault();
    event.target.click();
    focusBoard();
  };
  return (
    <div className={editing ? 'table editing' : 'table'} onClick={onClick} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}
