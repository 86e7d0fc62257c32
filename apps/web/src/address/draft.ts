import { InputError, type Fields, type Puzzle } from '@puzzles/engine';
import { readFields } from '@puzzles/formats';

/** A case as typed or linked: the text of each field, valid or not. */
export interface Draft {
  puzzle: Puzzle;
  texts: Readonly<Record<string, string>>;
}

/** A case that is not valid has one error or more, and at most one for each field. */
export type Reading = { valid: true; position: unknown } | { valid: false; errors: InputError[] };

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

function parseDraft({ puzzle, texts }: Draft): Reading {
  try {
    return { valid: true, position: puzzle.parse(readFields(puzzle, texts)) };
  } catch (error) {
    if (error instanceof InputError) return { valid: false, errors: [error] };
    throw error;
  }
}

export function readDraft(draft: Draft): Reading {
  const reading = parseDraft(draft);
  if (reading.valid) return reading;
  // A puzzle stops at its first error, so each other field is tried alone, in a valid example.
  const { puzzle, texts } = draft;
  const example = firstExample(puzzle).texts;
  const [first] = reading.errors;
  const others = puzzle.fields
    .filter(({ name }) => name !== first.field)
    .flatMap(({ name }) => {
      const alone = parseDraft({ puzzle, texts: { ...example, [name]: texts[name] } });
      return alone.valid ? [] : alone.errors.filter(({ field }) => field === name);
    });
  return { valid: false, errors: [first, ...others] };
}
