import { InputError, type Fields } from '@puzzles/engine';
import { isList, isSetting, lineFields, type Schema } from '../case';
import { quote } from '@puzzles/engine/solver';
import type { Literal } from './literals';
import { isField, rolesOf } from './names';
import { fieldsInOrder, valueOf, type Value } from './values';

/** Makes fields of a case's literals: by name where they have names, and else by their order. */
export function fieldsOfLiterals(puzzle: Schema): (literals: readonly Literal[]) => Fields {
  const roleOf = rolesOf(puzzle);
  return (literals) => {
    const named: Record<string, Value> = {};
    const unnamed: Value[] = [];
    let open: string[] | undefined;
    for (const { name, value } of literals) {
      if (name === undefined) {
        if (open && typeof value === 'string') open.push(value);
        else unnamed.push(value);
        continue;
      }
      const field = roleOf(name);
      if (!isField(field)) throw new InputError(`${quote(name)} is no field of this puzzle`);
      if (field.name in named) throw new InputError(`${field.name} is given twice`, field.name);
      const read = valueOf(field, value);
      open = isList(field) && typeof value === 'string' ? [read].flat() : undefined;
      named[field.name] = open ?? read;
    }
    const fields = puzzle.fields.filter((field) => !(field.name in named) || isSetting(field));
    if (lineFields({ fields }).length === 0 && unnamed.length > 0) {
      throw new InputError(`${quote(String(unnamed[0]))} is one value too many`);
    }
    return { ...fieldsInOrder({ ...puzzle, fields }, unnamed), ...named };
  };
}
