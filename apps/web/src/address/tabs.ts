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

/** The inverse of `inTab`. */
export function splitTab(hash: string): { link: string; tab: Tab } {
  const [, puzzle, name, query = ''] = /^(#?\/?[^/?]+)\/(\w+)\/?(\?.*)?$/s.exec(hash) ?? [];
  const named = puzzle && TABS.find(({ tab }) => tab === name.toLowerCase());
  return named ? { link: puzzle + query, tab: named.tab } : { link: hash, tab: 'play' };
}
