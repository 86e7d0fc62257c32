import { InputError, type Fields, type Puzzle } from '@puzzles/engine';

/** A case as typed or linked: the text of each field, valid or not. */
export interface Draft {
  puzzle: Puzzle;
  texts: Readonly<Record<string, string>>;
}

export type Reading = { valid: true; position: unknown } | { valid: false; error: InputError };

export function draftOf(puzzle: Puzzle, fields: Fields): Draft {
  const texts = puzzle.fields.map(({ name, default: fallback = '' }) => {
    const value = fields[name] ?? fallback;
    return [name, typeof value === 'object' ? value.join(',') : String(value)] as const;
  });
  return { puzzle, texts: Object.fromEntries(texts) };
}

export function firstExample(puzzle: Puzzle): Draft {
  return draftOf(puzzle, puzzle.examples[0].fields);
}

export function readDraft({ puzzle, texts }: Draft): Reading {
  const fields = puzzle.fields.map(({ name, default: fallback }) => {
    const text = texts[name].trim();
    return [name, text === '' ? (fallback ?? text) : text] as const;
  });
  try {
    return { valid: true, position: puzzle.parse(Object.fromEntries(fields)) };
  } catch (error) {
    if (error instanceof InputError) return { valid: false, error };
    throw error;
  }
}
