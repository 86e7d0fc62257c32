import type { ReactNode } from 'react';

const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  solve: 'm12 3 2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M6 6v12M18 6l-8 6 8 6z',
  step: 'M18 6v12M6 6l8 6-8 6z',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
  done: 'm5 13 4 4L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M4 9V5h4M20 9V5h-4M4 15v4h4M20 15v4h-4',
  left: 'M19 12H5l6-6M5 12l6 6',
  up: 'M12 19V5l-6 6M12 5l6 6',
  down: 'M12 5v14l-6-6M12 19l6-6',
  more: 'm6 9 6 6 6-6',
  right: 'M5 12h14l-6-6M19 12l-6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
