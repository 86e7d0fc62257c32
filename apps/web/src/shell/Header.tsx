import { useEffect, useState, type ReactNode } from 'react';
import { inTab, TABS } from '../address/tabs';
import type { Visit } from '../address/visit';
import { Icon } from './Icon';
import { PuzzleMenu } from './PuzzleMenu';

const CONFIRMATION_MS = 2500;

/** Copies `hash`, and not the address bar, which may lag behind fast typing. */
function CopyLink({ hash }: { hash: string }): ReactNode {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(new URL(hash, location.href).href);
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

export function Header({ visit }: { visit: Visit }): ReactNode {
  const { link, typedLink, tab: openTab } = visit;
  return (
    <header className="masthead">
      <p className="brand">
        <img src="./icon.svg" alt="" width={28} height={28} />
        <span>Puzzles</span>
      </p>
      <PuzzleMenu visit={visit} />
      <nav className="tabs" aria-label="Things to do">
        {TABS.map(({ tab, title }) => (
          <a
            key={tab}
            href={inTab(typedLink, tab)}
            aria-current={tab === openTab ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <CopyLink hash={inTab(link, openTab)} />
    </header>
  );
}
