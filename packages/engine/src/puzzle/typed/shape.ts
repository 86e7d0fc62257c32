import { InputError } from '../../errors';
import { quote } from '../../solver/wording';

/** A type, taken apart. `string[]` is characters, in a string, in an array. */
export interface Shape {
  item: 'integer' | 'long' | 'character';
  /** What holds the items, outermost first. */
  levels: ('array' | 'list' | 'string')[];
}

const MAX_LEVELS = 2;

function parse(type: string): Shape | undefined {
  if (type === 'integer' || type === 'long' || type === 'character')
    return { item: type, levels: [] };
  if (type === 'string') return { item: 'character', levels: ['string'] };
  const { array, list } = /^(?:(?<array>.+)\[\]|list<(?<list>.+)>)$/.exec(type)?.groups ?? {};
  const inner = array || list ? parse(array || list) : undefined;
  return inner && { item: inner.item, levels: [array ? 'array' : 'list', ...inner.levels] };
}

/** Takes a type apart, or throws an `InputError` that says which types there are. */
export function shapeOf(type: unknown, owner = 'a field'): Shape {
  const shape = typeof type === 'string' ? parse(type) : undefined;
  if (shape && shape.levels.length <= MAX_LEVELS) return shape;
  throw new InputError(
    `${owner} cannot have the type ${quote(type)}; a type is integer, long, character or string, ` +
      'in at most two levels of list, of which a string is one: integer[][], string[], list<integer>',
    'type',
  );
}
