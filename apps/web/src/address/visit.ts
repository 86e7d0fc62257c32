import { loadView } from '../boards/views';
import { load } from '../shell/load';
import { TEXT } from '../store/formats';
import { read, write, type Item } from '../store/store';
import { writeAddress } from './addressBar';
import { readDraft, type Reading } from './draft';
import { formatLink, linkTo, listingOf, parseLink, type Destination } from './link';
import { describeMisplaced } from './misplaced';
import { inTab, splitTab, type Tab } from './tabs';

/** What the page shows. Its links are to Play; `inTab` leads them elsewhere. */
export interface Visit extends Destination {
  tab: Tab;
  reading: Reading;
  /** The same for every way of typing the same case. */
  link: string;
  /** The link that gives back the fields as they were typed, or the link's own fault. */
  typedLink: string;
}

export function visitTo(destination: Destination, tab: Tab): Visit {
  const { draft } = destination;
  const reading = readDraft(draft);
  const typedLink = formatLink(draft);
  const link = reading.valid ? linkTo(draft.puzzle, reading.position) : typedLink;
  return { ...destination, tab, reading, link, typedLink };
}

/** Loads the puzzle that the address bar names, and tidies the link there. */
export async function followAddressBar(): Promise<Visit> {
  const { hash, search } = location;
  const { link, tab, notice } = splitTab(hash);
  const [destination, misplaced] = await load('The puzzle', () =>
    Promise.all([parseLink(link), describeMisplaced(search, hash), loadView(listingOf(link))]),
  );
  if (location.hash !== hash) return followAddressBar();
  // The notice shows what was there. Left in place, it would be told again for every later case.
  if (misplaced !== undefined) history.replaceState(null, '', location.pathname + hash);
  const notices = [misplaced, notice, destination.notice].filter(Boolean).join(' ');
  const visit = visitTo({ ...destination, notice: notices || undefined }, tab);
  // A link with anything wrong in it stays as it is, so that it can be mended.
  if (visit.fault !== undefined) return { ...visit, link, typedLink: link };
  if (visit.notice === undefined && visit.reading.valid) {
    writeAddress(inTab(visit.link, tab), 'replace');
  }
  return visit;
}

function lastLink(name: string): Item<string> {
  return { key: `case ${name}`, lasts: 'tab', initial: `#/${name}`, format: TEXT };
}

export function rememberVisit({ draft, fault, typedLink }: Visit): void {
  if (fault === undefined) write(lastLink(draft.puzzle.name), typedLink);
}

/** The link back to where the user left the puzzle of this name. */
export function lastLinkOf(name: string): string {
  return read(lastLink(name));
}
