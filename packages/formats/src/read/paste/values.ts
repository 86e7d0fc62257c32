/** Cases whose values stand on lines of their own, as in a judge's test-case box. */
import { InputError, type Field } from '@puzzles/engine';
import { isList, MAX_CASE_LENGTH, nestingOf, type CaseRecord } from '../../case';
import { readAnswer } from '../../grammar/number';
import { setAside } from '../aside';
import { warnOfAnswer, withExpected } from '../assemble';
import { caseOfLiterals, literalsOf } from '../lines/line-case';
import { openBrackets, REMARK, type Literal } from '../lines/literals';
import { isHeadline, isSentence } from '../looks';
import { isField } from '../names';
import { attempt, isBlank, isValid, neededFields, rehearse, TOO_LONG } from '../reading';
import type { Line, LineReader, OpenLines, Reading } from '../reading';

/** What marks the end of a case, other than the number of its values. */
interface Layout {
  /** An empty line does. */
  blanks: boolean;
  /** A list in brackets does. */
  brackets: boolean;
  /** A line with its answer follows each case. */
  answers: boolean;
  /** Lists stand on lines of their own, so a line such as `1,500` is one value too. */
  spread: boolean;
  /** Every case names its values in the same order, so the first name begins the next case. */
  ordered: boolean;
}

/** A case whose values are still arriving. */
interface Draft {
  line: number;
  literals: Literal[];
  /** It is one line of several values, which may leave its list out. */
  isLine?: boolean;
  error?: string;
}

/** Whether a line may be a single number, with marks in it that elsewhere separate two. */
export function mayBeOneNumber(text: string): boolean {
  return /^[-−]?\d{1,3}(?:(?:[,\s]\d{3})+(?:[.,]\d+)?|,\d\d?)$/.test(text);
}

const isNamed = ({ name }: Literal): boolean => name !== undefined && name !== REMARK;
const isUnnamed = ({ name }: Literal): boolean => name === undefined;

/** Whether a line is more of a list of numbers, or the end of any list. */
export function continuesList(text: string): boolean {
  return /^[\d\s,+−-]*(?:[\]}],?\s*)?$|^[\]},]/.test(text);
}

/** Gives `reader` as one line a list that a page broke, or a value below its `name =`. */
function joiningLists(hasTypedLists: boolean, reader: LineReader): LineReader {
  let open: { text: string; line: number; depth: number; last: string } | undefined;

  function close(): void {
    if (open) reader.read(open.text, open.line);
    open = undefined;
  }

  function continues({ depth, last }: NonNullable<typeof open>, text: string): boolean {
    if (/^\w+\s*=/.test(text)) return false;
    return depth <= 0 || continuesList(text) || (hasTypedLists && ',[{'.includes(last));
  }

  return {
    ...reader,
    read(given, line) {
      const text = given.trim();
      if (open && isBlank(text) && text !== ',') return;
      if (open && !continues(open, text)) close();
      open ??= { text: '', line, depth: 0, last: ',' };
      // Past the limit, the text only has to stay too long.
      if (open.text.length <= MAX_CASE_LENGTH) open.text += open.last === ',' ? text : ` ${text}`;
      open.depth += openBrackets(text);
      open.last = text.slice(-1);
      if (open.depth <= 0 && open.last !== '=') close();
    },
    flush() {
      close();
      reader.flush?.();
    },
  };
}

function valueReader(reading: Reading, layout: Layout): LineReader {
  const order = neededFields(reading);
  const endsInList = order.some(isList);
  let draft: Draft | undefined;
  /** The last case, kept back because its answer may follow. */
  let held: CaseRecord | undefined;
  let answerMayFollow = false;
  /** The name that the last case began with, and so the next one will. */
  let firstName: string | undefined;

  function release(): void {
    if (held) reading.emit(held);
    held = undefined;
  }

  /** The field that the next value is for. */
  function dueIn({ literals }: Draft): Field | undefined {
    const roles = literals.map(({ name }) => reading.roleOf(name ?? '')).filter(isField);
    return order.filter((field) => !roles.includes(field)).at(literals.filter(isUnnamed).length);
  }

  function finish(): void {
    if (!draft) return;
    const { line, literals, isLine, error } = draft;
    const lack = isLine ? undefined : dueIn(draft)?.name;
    const fault = error ?? (lack && `the case ends before its ${lack}`);
    draft = undefined;
    release();
    held = fault
      ? { line, error: fault, remedy: { field: error ? undefined : lack } }
      : attempt(line, () => caseOfLiterals(reading, literals, line));
    // After quoted text, a bare number cannot be the start of the next case.
    answerMayFollow = layout.answers || (order[0].kind === 'text' && literals[0].shape !== 'bare');
    if (held.fields) firstName = literals[0].name;
  }

  function add(literals: readonly Literal[], line: number): Draft {
    const isLine = !draft && literals.filter(isUnnamed).length > 1;
    draft = { line, ...draft, isLine, literals: (draft?.literals ?? []).concat(literals) };
    return draft;
  }

  function fits(field: Field, { shape }: Literal): boolean {
    if (isList(field) && !layout.brackets) return true;
    return (shape === 'list') === (isList(field) || nestingOf(field) > 0);
  }

  /** Whether the values of a line begin another case, so that a lost line costs only its own. */
  function beginsCase(before: Draft, literals: readonly Literal[]): boolean {
    const [first] = literals;
    if (isNamed(first)) {
      const names = literals.filter(isNamed).map(({ name }) => name);
      const isNext = layout.ordered && names.includes(firstName) && before.literals.every(isNamed);
      return isNext || before.literals.some(({ name }) => names.includes(name));
    }
    const due = dueIn(before);
    if (!due || (before.isLine && first.shape !== 'list')) return true;
    const count = literals.filter(isUnnamed).length;
    if (count > 1 && !(isList(due) && !layout.brackets)) {
      const completes = count + before.literals.length === order.length;
      return !completes || (endsInList && literals.at(-1)?.shape !== 'list');
    }
    // A bare number after quoted letters is the answer of a case that has lost a value.
    const areLetters = before.literals.every(
      (one) => one.shape === 'quoted' && /^\D+$/.test(one.text),
    );
    if (areLetters && due.kind === 'text' && first.shape === 'bare' && /^-?\d+$/.test(first.text))
      return true;
    return !fits(due, first) && fits(order[0], first);
  }

  function readLiterals(literals: readonly Literal[], line: number, error?: string): void {
    const [first] = literals;
    if (draft && beginsCase(draft, literals)) finish();
    const isNumber =
      isUnnamed(first) && first.shape === 'bare' && readAnswer(first.text) !== undefined;
    if (!draft && answerMayFollow && isNumber && literals.filter(isUnnamed).length === 1) {
      answerMayFollow = false;
      warnOfAnswer(reading, line);
      if (held?.fields && held.expected === undefined) held = withExpected(held, first.text);
      else if (!held?.error)
        setAside(reading, { text: first.text, line }, 'the text', { isTold: true });
      release();
      return;
    }
    const grown = add(literals, line);
    grown.error ??= error;
    if (isNamed(first)) return;
    const due = dueIn(grown);
    // `5, 1` is a case, unless its list follows on the next line.
    const isOver = grown.isLine
      ? due && !isList(due) && nestingOf(order[0]) === 0
      : endsInList && first.shape === 'list';
    if (!due || isOver) finish();
  }

  /** A bad value keeps its place, so that the values after it stay with their own cases. */
  function readBroken(text: string, line: number, error: string): void {
    const isWhole = /^(?:[^\s,;[{=]+[,;\s]+[^\s=]|.*=.*[,;]\s*\w+\s*=)/.test(text.slice(0, 4000));
    if (isWhole) finish();
    const name = /^(\w+)\s*=/.exec(text)?.[1];
    readLiterals(
      [{ name, text: '', shape: /[[{]/.test(text) ? 'list' : 'quoted', gap: '' }],
      line,
      error,
    );
    if (isWhole) finish();
  }

  function read(text: string, line: number): void {
    if (isBlank(text)) {
      if (layout.blanks) finish();
    } else if (!/["'=:[{]/.test(text) && (isHeadline(text) || isSentence(text))) {
      setAside(reading, { text, line }, 'the text', { isTold: true });
    } else if (layout.spread && mayBeOneNumber(text)) {
      readLiterals([{ text, shape: 'bare', gap: '' }], line);
    } else {
      try {
        if (text.length > MAX_CASE_LENGTH) throw new InputError(TOO_LONG);
        const literals = literalsOf(reading, text);
        if (literals.length > 0) readLiterals(literals, line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        readBroken(text, line, error.message);
      }
    }
  }

  return joiningLists(order.some(nestingOf), {
    read,
    pause() {
      if (draft && (draft.isLine || !dueIn(draft))) finish();
      if (!layout.answers) release();
    },
    flush() {
      finish();
      release();
    },
  });
}

/** The reader whose layout explains `lines` with the fewest faults; of equals, the most careful. */
export function valuesIn(reading: Reading, lines: readonly Line[]): OpenLines {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  const [brackets, spread] = [has(/[[{]/), has(/^\s*[[{]/)];
  const hasBlanks = lines.slice(1, -1).some(({ text }) => isBlank(text));
  const layouts = (hasBlanks ? [true, false] : [false]).flatMap((blanks) =>
    (brackets ? [false, true] : [false]).flatMap((answers) =>
      (has(/[=:]/) ? [true, false] : [true]).map((ordered) => ({
        blanks,
        brackets,
        spread,
        answers,
        ordered,
      })),
    ),
  );
  const faultsOf = (layout: Layout): number =>
    rehearse(reading, (silent) => valueReader(silent, layout), lines).filter(
      (record) =>
        !isValid(reading, record) || (layout.answers && record.fields && !record.expected),
    ).length;
  const faults = layouts.length > 1 && lines.length > 1 ? layouts.map(faultsOf) : [0];
  return (real) => valueReader(real, layouts[faults.indexOf(Math.min(...faults))]);
}
