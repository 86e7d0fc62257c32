import type { Field, Puzzle } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { FEATURED, PUZZLES, type Listing } from '../puzzles';
import { draftOf, firstExample, type Draft } from './draft';
import { inTab, type Tab } from './tabs';

/** What a link leads to. */
export interface Destination {
  draft: Draft;
  /** Why the link itself could not be followed; `draft` is then only something to show. */
  fault?: string;
  /** What the link holds that is no part of `draft`. */
  notice?: string;
}

/** A link may hold any amount of junk, and a notice should stay short. */
const MAX_NAMED = 3;

/** `#/name?field=text&…`. This is a stored format: see docs/web.md. */
export function formatLink({ puzzle, texts }: Draft): string {
  const pairs = puzzle.fields
    .filter((field) => field.default === undefined || texts[field.name] !== String(field.default))
    .map(({ name }) => [name, texts[name]]);
  const query = new URLSearchParams(pairs).toString().replace(/%(2C|5B|5D)/g, decodeURIComponent);
  return `#/${puzzle.name}?${query}`;
}

/** The address of a case. */
export function linkTo(puzzle: Puzzle, position: unknown, tab: Tab = 'play'): string {
  return inTab(formatLink(draftOf(puzzle, puzzle.format(position))), tab);
}

function split(link: string): { name: string; query: string } {
  const [, name = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { name, query };
}

function listingNamed(name: string): Listing | undefined {
  return PUZZLES.find((listing) => [listing.name, listing.alias].includes(name.toLowerCase()));
}

/** The puzzle that a link names, or else the first. */
export function listingOf(link: string): Listing {
  return listingNamed(split(link).name) ?? PUZZLES[0];
}

function namesOf({ name, aliases = [] }: Field): string[] {
  return [name, ...aliases].map((each) => each.toLowerCase());
}

export function fieldNamed({ fields }: Puzzle, key: string): Field | undefined {
  return fields.find((field) => namesOf(field).includes(key.toLowerCase()));
}

/** Says which of a link's names were not used: those of no field, and those of one field twice. */
function describeUnused({ puzzle, texts }: Draft, keys: readonly string[]): string | undefined {
  const { fields } = puzzle;
  const sentences = fields
    .filter((field) => keys.filter((key) => fieldNamed(puzzle, key) === field).length > 1)
    .map(
      ({ name }) => `The link gives "${name}" more than once; only ${quote(texts[name])} was used.`,
    );
  const unknown = [...new Set(keys)].filter((key) => !fieldNamed(puzzle, key));
  if (unknown.length > 0) {
    const named = unknown.slice(0, MAX_NAMED).map((key) => quote(key));
    const rest = unknown.length > MAX_NAMED ? ' and more' : '';
    const known = fields.map(({ name }) => name).join(', ');
    sentences.push(`Ignored ${named.join(', ')}${rest} in the link: the fields are ${known}.`);
  }
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

/** Reads a link to Play. One with no fields leads to the puzzle's first example. */
export async function parseLink(link: string): Promise<Destination> {
  const { name, query } = split(link);
  const puzzle = await listingOf(link).load();
  if (!listingNamed(name) && name + query !== '') {
    const known = FEATURED.map((listing) => listing.name).join(' or ');
    const fault = `The link names the puzzle ${quote(name)}; expected ${known}, or the number of one under More.`;
    return { draft: firstExample(puzzle), fault };
  }
  if (query === '') return { draft: firstExample(puzzle) };

  const pairs = [...new URLSearchParams(query)];
  const given = new Map(pairs.map(([key, text]) => [key.toLowerCase(), text]));
  const textOf = (field: Field): string | undefined =>
    namesOf(field)
      .map((key) => given.get(key))
      .find((text) => text !== undefined);
  const fields = Object.fromEntries(puzzle.fields.map((field) => [field.name, textOf(field)]));
  const draft = draftOf(puzzle, fields);
  const keys = pairs.map(([key]) => key);
  const notice = describeUnused(draft, keys);
  // An empty text is a value of its own, so a link that was cut short must not pass for one.
  const missing = puzzle.fields.find(
    (field) =>
      fields[field.name] === undefined && field.default === undefined && field.kind !== 'integers',
  );
  return { draft, notice, fault: missing && `The link has no "${missing.name}".` };
}
