import type { FieldType } from '@puzzles/engine';
import { shapeOf } from '@puzzles/engine/solver';
import type { LanguageName } from './languages';

/** A word, or some code, for each type that holds no list, and how a list of one is made. */
export interface Spelling {
  integer: string;
  long: string;
  character: string;
  string: string;
  array(item: string): string;
  /** Default: as an array. */
  list?(item: string): string;
}

/** Builds the text for a type from the inside out. */
export function spell(type: FieldType, spelling: Spelling): string {
  const { item, levels } = shapeOf(type);
  return levels.reduceRight((inner, level) => {
    if (level === 'string') return spelling.string;
    return level === 'list' && spelling.list ? spelling.list(inner) : spelling.array(inner);
  }, spelling[item]);
}

const BOXED: Partial<Record<string, string>> = { int: 'Integer', long: 'Long', char: 'Character' };
const brackets = (item: string): string => `${item}[]`;

/** The names of the types in LeetCode's editor. JavaScript has them only in a comment. */
export const TYPE_NAMES: Record<LanguageName, Spelling> = {
  python: {
    integer: 'int',
    long: 'int',
    character: 'str',
    string: 'str',
    array: (item) => `List[${item}]`,
  },
  cpp: {
    integer: 'int',
    long: 'long long',
    character: 'char',
    string: 'string',
    array: (item) => `vector<${item}>`,
  },
  java: {
    integer: 'int',
    long: 'long',
    character: 'char',
    string: 'String',
    array: brackets,
    list: (item) => `List<${BOXED[item] ?? item}>`,
  },
  javascript: {
    integer: 'number',
    long: 'number',
    character: 'character',
    string: 'string',
    array: brackets,
  },
  typescript: {
    integer: 'number',
    long: 'number',
    character: 'string',
    string: 'string',
    array: brackets,
  },
  go: {
    integer: 'int',
    long: 'int64',
    character: 'byte',
    string: 'string',
    array: (item) => `[]${item}`,
  },
  rust: {
    integer: 'i32',
    long: 'i64',
    character: 'char',
    string: 'String',
    array: (item) => `Vec<${item}>`,
  },
};
