import type { Puzzle } from '@puzzles/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { PUZZLES } from '../puzzles';
import { Icon } from './Icon';

const CONFIRMATION_MS = 2500;

function CopyLink(): ReactNode {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome('Link copied');
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      setOutcome('The browser refused: copy it from the address bar');
    }
  };
  return (
    <div className="copy-link">
      <button type="button" onClick={() => void copy()}>
        <Icon name="link" />
        <span>Copy link</span>
      </button>
      <span className="copied" aria-live="polite">
        {outcome}
      </span>
    </div>
  );
}

export function Header({ puzzle, link }: { puzzle: Puzzle; link: string }): ReactNode {
  return (
    <header className="masthead">
      <p className="brand">
        <img src="./icon.svg" alt="" width={28} height={28} />
        <span>Puzzles</span>
      </p>
      <nav aria-label="Puzzles">
        {PUZZLES.map((each) => (
          <a
            key={each.name}
            href={each.name === puzzle.name ? link : `#/${each.name}`}
            aria-current={each.name === puzzle.name ? 'page' : undefined}
          >
            {each.title}
          </a>
        ))}
      </nav>
      <CopyLink />
    </header>
  );
}
