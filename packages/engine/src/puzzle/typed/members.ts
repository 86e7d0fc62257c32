import { parseCase } from '../defaults/cases';
import type { AnyDefinition } from '../definition';
import type { Field, Puzzle } from '../puzzle';
import { beyondJudge, senseless } from './cases';

/** The members of a puzzle that follow from its typed fields, `valid` and `refuse`. */
export function typedMembers(
  definition: AnyDefinition,
  fields: readonly Field[],
): Pick<Puzzle<object>, 'parse' | 'notes'> {
  return {
    parse(values, { strict = false } = {}) {
      const theCase = parseCase(fields, values);
      const fault =
        senseless(definition, theCase) ?? (strict ? beyondJudge(definition, theCase) : undefined);
      if (fault) throw fault;
      return theCase;
    },
    notes(position) {
      const fault = definition.parse ? undefined : beyondJudge(definition, position);
      return fault ? [`The judge would not send this case: ${fault.message}.`] : [];
    },
  };
}
