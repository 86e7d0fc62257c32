import { quote } from '@puzzles/engine/solver';
import { FEATURED } from '../puzzles';
import { fieldNamed, listingOf } from './link';
import { inTab, splitTab } from './tabs';

/**
 * Says so if the query before an address's `#` holds a puzzle's fields, which are not read there.
 * Any other query belongs to the host, or to the site that the visitor came from.
 */
export async function describeMisplaced(search: string, hash: string): Promise<string | undefined> {
  const keys = [...new URLSearchParams(search).keys()];
  if (keys.length === 0) return undefined;
  const { link, tab } = splitTab(hash);
  for (const listing of [listingOf(link), ...FEATURED]) {
    const puzzle = await listing.load();
    const key = keys.find((each) => fieldNamed(puzzle, each));
    if (key === undefined) continue;
    const mended = inTab(`#/${puzzle.name}${search}`, tab);
    return `The link has ${quote(key)} before the "#", where it is not read. Write ${mended}`;
  }
  return undefined;
}
