import { useId, useRef, type ReactNode } from 'react';
import { inTab } from '../address/tabs';
import { lastLinkOf, type Visit } from '../address/visit';
import { FEATURED, OTHERS } from '../puzzles';
import { Icon } from './Icon';

/** The featured puzzles as links, and the others behind one button. */
export function PuzzleMenu({ visit: { draft, typedLink, tab } }: { visit: Visit }): ReactNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const isOpen = (name: string): boolean => name === draft.puzzle.name;
  const linkTo = (name: string, text: ReactNode): ReactNode => (
    <a
      key={name}
      href={inTab(isOpen(name) ? typedLink : lastLinkOf(name), tab)}
      aria-current={isOpen(name) || undefined}
      onClick={() => menu.current?.togglePopover(false)}
    >
      {text}
    </a>
  );
  return (
    <nav className="puzzles" aria-label="Puzzles">
      {FEATURED.map(({ name, title }) => linkTo(name, title))}
      <button
        type="button"
        popoverTarget={id}
        aria-label="More puzzles"
        aria-current={OTHERS.some(({ name }) => isOpen(name)) || undefined}
      >
        More <Icon name="more" />
      </button>
      <div ref={menu} id={id} popover="auto" className="card puzzle-menu">
        <h2>Classics from LeetCode</h2>
        {OTHERS.map(({ name, title }) =>
          linkTo(
            name,
            <>
              <small>{name}</small> {title}
            </>,
          ),
        )}
      </div>
    </nav>
  );
}
