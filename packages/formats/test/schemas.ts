import { InputError, type Field, type Fields } from '@puzzles/engine';
import { isAccepted, readText, type CaseRecord, type ReadOptions, type Schema } from '../src';

/** The readers know a puzzle only by its fields, so these stand in for the real ones. */
function schemaOf(valid: RegExp, ...fields: Omit<Field, 'description'>[]): Schema {
  return {
    fields: fields.map((field) => ({ ...field, description: field.name })),
    parse(given) {
      if (
        Object.values(given)
          .flat()
          .every((value) => valid.test(String(value)))
      )
        return given;
      throw new InputError('not valid');
    },
    format: (position) => position as Fields,
  };
}

export const balls = schemaOf(
  /^[a-z\d*]*$/i,
  { name: 'board', kind: 'text' },
  { name: 'hand', kind: 'text' },
  { name: 'runLength', kind: 'integer', default: 3 },
);

export const cells = schemaOf(
  /^-?\d+$/,
  { name: 'start', aliases: ['initPos'], kind: 'integer' },
  { name: 'goal', aliases: ['goalPos'], kind: 'integer' },
  { name: 'holes', aliases: ['holePos'], kind: 'integers' },
);

/** A case as its values in order, or `!` with its line. */
export function brief(schema: Schema, record: CaseRecord): string {
  if (!record.fields) return `!${record.line}`;
  const { fields } = record;
  return schema.fields.flatMap(({ name }) => fields[name] ?? []).join(' ');
}

export function read(schema: Schema, text: string, options?: ReadOptions): string[] {
  return readText(schema, text, options).map((record) => brief(schema, record));
}

/** What became of each case of a text, with its expected answer, and the warnings. */
export function study(schema: Schema, text: string, options?: ReadOptions) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const briefs = readText(schema, text, { onWarning, ...options }).map((record) => {
    if (!record.fields || !isAccepted(() => schema.parse(record.fields))) return `!${record.line}`;
    return brief(schema, record) + (record.expected === undefined ? '' : ` => ${record.expected}`);
  });
  return { briefs, warnings };
}
