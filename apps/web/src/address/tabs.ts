import { quote } from '@puzzles/engine/solver';

/** The three things to do with a puzzle. All but the first are named in a link. */
export const TABS = [
  { tab: 'play', title: 'Play' },
  { tab: 'test', title: 'Test your code' },
  { tab: 'lab', title: 'Search lab' },
] as const;

export type Tab = (typeof TABS)[number]['tab'];

/** Turns a link that opens Play into one that opens the same case in `tab`. */
export function inTab(link: string, tab: Tab): string {
  return tab === 'play' ? link : link.replace(/(?=\?)|$/, `/${tab}`);
}

/** The inverse of `inTab`. A tab that does not exist leads to Play, with a notice. */
export function splitTab(hash: string): { link: string; tab: Tab; notice?: string } {
  const match = /^(#?\/?[^#/?]+)\/([^?]*[^/?])\/?(\?.*)?$/s.exec(hash);
  if (!match) return { link: hash, tab: 'play' };
  const [, puzzle, name, query = ''] = match;
  const link = puzzle + query;
  const named = TABS.find(({ tab }) => tab === name.toLowerCase());
  if (named) return { link, tab: named.tab };
  const known = TABS.map(({ tab }) => tab).join(', ');
  return {
    link,
    tab: 'play',
    notice: `The link names the tab ${quote(name)}; the tabs are ${known}.`,
  };
}
