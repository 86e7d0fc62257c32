import { excerpt } from '@puzzles/formats';
import { PUZZLES, type Listing } from '../puzzles';
import { draftOf, firstExample, type Draft } from './draft';

/** What a link leads to. */
export interface Destination {
  draft: Draft;
  /** Why the link itself could not be followed; `draft` is then only something to show. */
  fault?: string;
}

/** `#/name?field=text&…`. This is a stored format: see docs/web.md. */
export function formatLink({ puzzle, texts }: Draft): string {
  const pairs = puzzle.fields
    .filter((field) => field.default === undefined || texts[field.name] !== String(field.default))
    .map(({ name }) => [name, texts[name]]);
  const query = new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
  return `#/${puzzle.name}?${query}`;
}

function split(hash: string): { name: string; query: string } {
  const [, name = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { name, query };
}

/** The puzzle that a link names, or else the first. */
export function listingOf(hash: string): Listing {
  const name = split(hash).name.toLowerCase();
  return PUZZLES.find((listing) => listing.name === name) ?? PUZZLES[0];
}

/** Reads the fragment of an address. One with no fields leads to the puzzle's first example. */
export async function parseLink(hash: string): Promise<Destination> {
  const { name, query } = split(hash);
  const puzzle = await listingOf(hash).load();
  if (name.toLowerCase() !== puzzle.name && name + query !== '') {
    const known = PUZZLES.map((listing) => listing.name).join(' or ');
    const fault = `The link names the puzzle ${excerpt(name)}; expected ${known}.`;
    return { draft: firstExample(puzzle), fault };
  }
  if (query === '') return { draft: firstExample(puzzle) };

  const given = new Map<string, string>();
  for (const [key, text] of new URLSearchParams(query)) given.set(key.toLowerCase(), text);
  const textOf = (names: readonly string[]): string | undefined =>
    names.map((key) => given.get(key.toLowerCase())).find((text) => text !== undefined);
  const fields = Object.fromEntries(
    puzzle.fields.map((field) => [field.name, textOf([field.name, ...(field.aliases ?? [])])]),
  );
  const draft = draftOf(puzzle, fields);
  // An empty text is a value of its own, so a link that was cut short must not pass for one.
  const missing = puzzle.fields.find(
    (field) =>
      fields[field.name] === undefined && field.default === undefined && field.kind !== 'integers',
  );
  return missing ? { draft, fault: `The link has no "${missing.name}".` } : { draft };
}
