import type { MouseEvent, ReactNode } from 'react';
import { focusBoard } from '../boards/input';

/** The baize that a board or its editor lies on. */
export function Table({
  editing,
  children,
}: {
  editing?: boolean;
  children: ReactNode;
}): ReactNode {
  // A ball or tool that was picked by pointer must not keep the arrow keys for itself.
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.matches('[type=radio]')) focusBoard();
  };
  return (
    <div className={editing ? 'table editing' : 'table'} onClick={onClick}>
      {children}
    </div>
  );
}
