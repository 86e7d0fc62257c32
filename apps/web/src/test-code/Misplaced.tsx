import type { Puzzle } from '@puzzles/engine';
import { definedFunctions, type LanguageName } from '@puzzles/languages';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { inTab } from '../address/tabs';
import { lastLinkOf } from '../address/visit';
import { PUZZLES, type Listing } from '../puzzles';
import { useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { load } from '../shell/load';
import { useKept } from '../store/useKept';
import { moveCode, slotOf } from './code';
import { foreignLanguage, languageNamed, runsInBrowser, type BrowserLanguage } from './languages';

interface Props {
  puzzle: Puzzle;
  language: BrowserLanguage;
  onLanguage: (language: LanguageName) => void;
}

/** The puzzle whose function `code` defines: the open one if it is among them, or else the only one. */
function puzzleOf(code: string, open: Puzzle): Listing | undefined {
  const defined = definedFunctions(
    code,
    PUZZLES.map(({ functionName }) => functionName),
  );
  const listings = PUZZLES.filter(({ functionName }) => defined.includes(functionName));
  return listings.length === 1 ? listings[0] : listings.find(({ name }) => name === open.name);
}

/** Offers the right place to code that was pasted under another puzzle or language than its own. */
export function Misplaced({ puzzle, language, onLanguage }: Props): ReactNode {
  const { complain } = useComplaints();
  const slot = slotOf(puzzle, language);
  const code = useDeferredValue(useKept(slot.code)[0]);
  const listing = useMemo(() => puzzleOf(code, puzzle), [code, puzzle]);
  if (!listing) return null;
  const foreign = foreignLanguage(code, listing, language);
  const isHere = listing.name === puzzle.name;
  if (isHere && !foreign) return null;

  const go = async (): Promise<void> => {
    const right = await load('The puzzle', listing.load);
    const to = foreign ?? language;
    if (runsInBrowser(to)) moveCode(slot, slotOf(right, to));
    onLanguage(to);
    if (!isHere) location.assign(inTab(lastLinkOf(listing.name), 'test'));
  };
  const place = [!isHere && listing.title, foreign && languageNamed(foreign).title]
    .filter(Boolean)
    .join(' in ');
  return (
    <p className="caution misplaced" aria-live="polite">
      <span>
        {isHere
          ? `This looks like ${place}.`
          : `This code defines ${listing.functionName}, so it is for ${place}.`}
      </span>
      <Button
        label={`Switch to ${place}`}
        onPress={() => void go().catch((error: unknown) => complain('test', error))}
      />
    </p>
  );
}
