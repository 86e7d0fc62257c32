/**
 * The layout of contests: a value a line, and a list after the number of its items. The samples of the
 * Greed plug-in add a line such as `-- Example 0` above each case, and its answer below.
 */
import { InputError, type Field } from '@puzzles/engine';
import { quote, shapeOf, typedField } from '@puzzles/engine/solver';
import { hasTypes, isList, lineFields, MAX_CASE_LENGTH, type CaseRecord } from '../../case';
import { MAX_ITEMS, tooManyItems } from '../../grammar/list';
import { setAside } from '../aside';
import { assemble, withExpected, type Entry } from '../assemble';
import { attempt, isBlank, TOO_LONG, warnOnce, type LineReader, type Reading } from '../reading';
import { isHeading } from './labels';

/** What a case needs next: a word, or text in which spaces count, as a whole line or a character. */
interface Need {
  field: Field;
  unit: 'word' | 'line' | 'character';
  mayBeEmpty?: boolean;
  /** It is the first of its field. */
  begins?: boolean;
}

/** Yields what it needs, is given that text, and in the end returns what it has read. */
type Parse<T> = Generator<Need, T, string>;

function* parseValue(field: Field, depth = 0): Parse<unknown> {
  const typed = typedField(field);
  const { item = 'integer', levels = isList(field) ? ['array'] : [] } = typed
    ? shapeOf(typed.type)
    : {};
  const hasSpaces =
    item === 'character' && (typed?.alphabet?.includes(' ') ?? levels.includes('string'));
  const begins = depth === 0;
  if (depth === levels.length)
    return yield { field, begins, unit: hasSpaces ? 'character' : 'word' };
  if (levels[depth] === 'string') {
    const mayBeEmpty = (depth > 0 ? typed?.innerLength : typed?.length)?.[0] === 0;
    return yield { field, begins, mayBeEmpty, unit: hasSpaces ? 'line' : 'word' };
  }
  const count = yield { field, begins, unit: 'word' };
  if (!/^\d+$/.test(count))
    throw new InputError(`${field.name} needs the length of a list here, not ${quote(count)}`);
  if (!typed && Number(count) > MAX_ITEMS) throw tooManyItems(field.name);
  const items: unknown[] = [];
  while (items.length < Number(count)) items.push(yield* parseValue(field, depth + 1));
  return items;
}

function* parseCase({ puzzle }: Reading): Parse<Entry[]> {
  const entries: Entry[] = [];
  for (const role of lineFields(puzzle))
    entries.push({ name: role.name, role, value: yield* parseValue(role) });
  return entries;
}

function partsOf({ unit }: Need, text: string): string[] {
  if (unit === 'word') return text.trim().split(/\s+/);
  return unit === 'line' ? [text] : Array.from(text).filter((_, at) => at % 2 === 0);
}

/** After a fault nothing shows where the next case begins, unless the cases are `headed`. */
export function contestReader(reading: Reading, headed: boolean): LineReader {
  const isTyped = hasTypes(reading.puzzle);
  let parse: Parse<Entry[]>;
  let step: IteratorResult<Need, Entry[]>;
  let draft: { line: number; length: number; sinceBlank?: number } | undefined;
  /** A whole case whose answer may follow. */
  let held: CaseRecord | undefined;
  let state: 'title' | 'cases' | 'lost' = headed ? 'title' : 'cases';

  function finish(): void {
    // An answer that was taken for an item means that an item is lost.
    if (draft && held?.fields && held.expected === undefined && draft.sinceBlank === 1)
      held = { line: draft.line, error: 'the case has fewer values than it counts' };
    else if (draft && !held && !step.done)
      held = {
        line: draft.line,
        error: `the case ends before all of its ${step.value.field.name}`,
      };
    if (held) reading.emit(held);
    held = draft = undefined;
    step = (parse = parseCase(reading)).next();
  }

  function readParts(need: Need, text: string, line: number): void {
    for (const [at, part] of partsOf(need, text).entries()) {
      if (step.done) throw new InputError(`${quote(part)} is one value too many`);
      if (isTyped && at > 0 && step.value.begins && need.field.kind !== 'integer')
        throw new InputError(`${step.value.field.name} must begin a line of its own`);
      step = parse.next(part);
    }
    if (!step.done) return;
    const entries = step.value;
    held = attempt(line, () => assemble(reading, entries, line));
    if (headed) return;
    if (!isTyped)
      warnOnce(reading, line, 'the number before each list is read as the count of its items');
    finish();
  }

  function readValues(text: string, line: number): void {
    const open = (draft ??= { line, length: 0 });
    if (open.sinceBlank !== undefined) open.sinceBlank++;
    if ((open.length += text.length) > MAX_CASE_LENGTH) throw new InputError(TOO_LONG);
    if (!step.done) readParts(step.value, text, open.line);
    else if (held?.fields && held.expected === undefined) held = withExpected(held, text.trim());
    else if (held?.fields) throw new InputError('the case has more values than it counts');
  }

  finish();
  return {
    read(text, line) {
      if (headed && isHeading(text.replace(/^--/, ''))) {
        finish();
        state = 'cases';
      } else if (isTyped ? text.trim() === '' : isBlank(text)) {
        const isValue =
          !step.done && (step.value.mayBeEmpty || (step.value.unit !== 'word' && text !== ''));
        if (isValue && state === 'cases') readLine(text, line);
        else if (draft && headed) draft.sinceBlank ??= 0;
      } else if (state === 'title') {
        setAside(reading, { text, line }, 'a title', { isTold: true });
      } else if (state === 'cases') {
        readLine(text, line);
      }
    },
    flush: finish,
  };

  function readLine(text: string, line: number): void {
    try {
      readValues(text, line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const rest = headed ? '' : '; the lines from here on are not read';
      held = { line, error: error.message + rest };
      state = 'lost';
      finish();
    }
  }
}
