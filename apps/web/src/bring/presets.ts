import { draftOf } from '../address/draft';
import { formatLink } from '../address/link';
import { inTab } from '../address/tabs';
import type { Visit } from '../address/visit';
import { toLabel } from '../wording';

interface Preset {
  title: string;
  description: string;
  href: string;
  open: boolean;
}

/** The puzzle's examples, as links that stay in the open tab. */
export function presetsOf({ draft: { puzzle }, link, tab }: Visit): Preset[] {
  return puzzle.examples.map(({ name, description, fields }) => {
    const own = formatLink(draftOf(puzzle, fields));
    return { title: toLabel(name), description, href: inTab(own, tab), open: own === link };
  });
}
