/** Members of a definition that nothing reads, which are most often misspelt. */
import { quote } from '../solver/wording';
import { typedField } from './typed/field';

const words = (text: string): string[] => text.split(' ');

const PUZZLE = words(
  'name title summary fields problem examples judge generator randomCase describeState parse ' +
    'format parseMove formatMove serializeMove initialState move isSolved legalMoves hasCosts ' +
    'solve generate shrink describe describeStep notes explain',
);
const ONLY_WITH_TYPES = words('valid refuse allMoves drawState');
const JUDGE = words(
  'name functionName signature arguments workload disguise loadSuite loadMistakes slowAdvice ' +
    'programFormat processPerCase plainProblem mutate',
);
const GENERATOR = words('size knobs traps fits');
const FIELD = words('name kind description aliases default');
const LIMITS = words('type range alphabet length innerLength rectangular distinct');

/**
 * One sentence for each member that means nothing to `definePuzzle`. With typed fields it refuses
 * such a member. Without them it does not, since the member may be the author's own helper.
 */
export function definitionWarnings(definition: object): string[] {
  const { fields, judge, generator } = definition as Record<string, unknown>;
  const listed = (Array.isArray(fields) ? fields : []).map(Object) as { name: string }[];
  const parts: [owner: string, members: unknown, known: string[]][] = [
    ['the puzzle', definition, listed.some(typedField) ? [...PUZZLE, ...ONLY_WITH_TYPES] : PUZZLE],
    ['judge', judge, JUDGE],
    ['generator', generator, GENERATOR],
    ...listed.map((field): (typeof parts)[number] => [
      `the field ${field.name}`,
      field,
      typedField(field) ? [...FIELD, ...LIMITS] : FIELD,
    ]),
  ];
  return parts.flatMap(([owner, members, known]) =>
    Object.keys(Object(members) as object)
      .filter((name) => !known.includes(name))
      .map((name) =>
        [...ONLY_WITH_TYPES, ...LIMITS].includes(name) && !listed.some(typedField)
          ? `${owner} has ${quote(name)}, which counts only where fields have a type in place of a kind`
          : `${owner} has the unknown member ${quote(name)}; the known ones are ${known.join(', ')}`,
      ),
  );
}
