/** The cases that a puzzle's judge could send, as far as its definition tells them. */
import { InputError } from '../../errors';
import { parseCase } from '../defaults/cases';
import type { AnyDefinition } from '../definition';
import type { Fields, Puzzle } from '../puzzle';
import type { Random } from '../random';
import { beyondJudge, caseJson, senseless } from '../typed/cases';
import { limitsOf, typedField, type TypedField } from '../typed/field';
import { shapeOf } from '../typed/shape';
import type { Value } from '../typed/value';
import { drawParts } from './draw';
import { allParts } from './enumerate';
import { mutateParts } from './mutate';
import { repaired } from './repair';
import { shrinkParts } from './shrink';
import { fits, layoutOf, type Layout, type Part } from './table';

type Case = Readonly<Record<string, unknown>>;

/**
 * Makes cases, each as a position that keeps to the limits and to `valid`. A try that breaks those
 * gives undefined.
 */
export interface CaseSpace {
  /** From the types, for a `size` from 1 to 10. Absent unless every field has a type or a default. */
  drawByTypes?: (random: Random, size: number) => object | undefined;
  /** From the definition's `randomCase`, if it has one. */
  drawOwn?: (random: Random, size: number) => object | undefined;
  /** A case near this one. `hints` are numbers and strings that are worth putting into it. */
  mutate(
    random: Random,
    position: object,
    hints?: readonly (number | string)[],
  ): object | undefined;
  /** The puzzle's examples that the judge could send. */
  examples(): object[];
  /** Every case, if all limits are stated and allow few enough to list. */
  all(): object[] | undefined;
  /** Simpler cases, boldest first. Each keeps to those of the judge's rules that `position` does. */
  shrink(position: object): Iterable<object>;
}

/** The most cases to list, before `valid` has had its say. */
const MOST_LISTED = 100_000;

/** A rule is written for cases that make some sense, and may trip over one that was made up. */
function holds(rule: () => boolean): boolean {
  try {
    return rule();
  } catch (error) {
    if ([TypeError, RangeError, InputError].some((kind) => error instanceof kind)) return false;
    throw error;
  }
}

function statesItsLimits(field: TypedField): boolean {
  const { item, levels } = shapeOf(field.type);
  const symbols = item === 'character' ? field.alphabet : field.range;
  return [symbols, field.length, field.innerLength].slice(0, levels.length + 1).every(Boolean);
}

/** The layout of a field, with room for the characters of a value that its alphabet lacks. */
function layoutFor(field: TypedField, value: unknown): Layout {
  return layoutOf({ ...field, alphabet: limitsOf(field).alphabet + [value].flat(2).join('') });
}

/** `settings` replace the defaults of the fields that have one. No case varies those. */
export function caseSpace(
  definition: AnyDefinition,
  puzzle: Pick<Puzzle<object>, 'fields' | 'examples' | 'parse' | 'format'>,
  settings?: Case,
): CaseSpace {
  const varying = puzzle.fields.filter((field) => field.default === undefined);
  const fields = varying.flatMap((field) => typedField(field) ?? []);
  const layouts = fields.map(layoutOf);
  const isWhollyTyped = fields.length > 0 && fields.length === varying.length;
  const defaults = Object.fromEntries(puzzle.fields.map((field) => [field.name, field.default]));
  const read = (given: Case): object => puzzle.parse(given as Fields);
  // A case is its own position, unless the puzzle has a `parse` of its own.
  const positionOf = (theCase: Case): object => (definition.parse ? read(theCase) : theCase);
  const valuesOf = (position: object): Case =>
    definition.parse ? caseJson(puzzle, position) : (position as Case);
  const isValid = (theCase: Case): boolean => holds(() => definition.valid?.(theCase) ?? true);
  const isSent = (theCase: Case): boolean =>
    holds(() => !senseless(definition, theCase) && !beyondJudge(definition, theCase));

  function caseOf(parts: readonly Part[], base: Case = { ...defaults, ...settings }): Case {
    const theCase = { ...base };
    for (const { layout, table } of parts) theCase[layout.name] = layout.valueOf(table);
    return theCase;
  }

  function admit(parts: readonly Part[], base?: Case): object | undefined {
    const theCase = parts.every(fits) ? caseOf(parts, base) : undefined;
    const isAllowed = theCase && holds(() => !definition.refuse?.(theCase)) && isValid(theCase);
    return isAllowed ? positionOf(theCase) : undefined;
  }

  const partOf = (layout: Layout, theCase: Case): Part => ({
    layout,
    table: layout.tableOf(theCase[layout.name] as Value),
  });

  function drawByTypes(random: Random, size: number): object | undefined {
    const parts = drawParts(random, layouts, size);
    return admit(parts) ?? repaired(parts, admit);
  }

  function drawOwn(random: Random, size: number): object | undefined {
    const drawn = { ...defaults, ...definition.randomCase?.(random, size), ...settings };
    if (fields.length === 0) return read(puzzle.format(drawn));
    // A value of the wrong type is the author's slip, and so an error.
    const theCase = parseCase(puzzle.fields, drawn as Fields) as Case;
    return isSent(theCase) ? positionOf(theCase) : undefined;
  }

  return {
    drawByTypes: isWhollyTyped ? drawByTypes : undefined,
    drawOwn: definition.randomCase && drawOwn,
    mutate(random, position, hints = []) {
      if (fields.length === 0) return undefined;
      const theCase = valuesOf(position);
      const parts = layouts.map((layout) => partOf(layout, theCase));
      return admit(mutateParts(random, parts, hints), theCase);
    },
    examples: () =>
      puzzle.examples
        .map((example) => read({ ...example.fields, ...settings }))
        .filter((position) => fields.length === 0 || isSent(valuesOf(position))),
    all: () =>
      isWhollyTyped && fields.every(statesItsLimits)
        ? allParts(layouts, MOST_LISTED)?.flatMap((parts) => admit(parts) ?? [])
        : undefined,
    *shrink(position) {
      if (fields.length === 0) return;
      const given = caseJson(puzzle, position);
      const rules = [isValid, isSent].filter((rule) => rule(given));
      rules.unshift((theCase) => holds(() => !senseless(definition, theCase)));
      const parts = fields.map((field) => partOf(layoutFor(field, given[field.name]), given));
      yield* shrinkParts(parts, (simpler) => {
        const theCase = caseOf(simpler, given);
        return rules.every((rule) => rule(theCase)) ? positionOf(theCase) : undefined;
      });
    },
  };
}
