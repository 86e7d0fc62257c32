/** Cases whose values stand on lines of their own, as in a judge's test-case box. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, MAX_CASE_LENGTH, type CaseRecord } from '../../case';
import { readAnswer } from '../../grammar/number';
import { MissingField } from '../../refusal';
import { takenAsExpected, withExpected } from '../claims';
import { attempt, isBlank, neededFields, TOO_LONG, type LineReader, type Reading } from '../form';
import { caseOfLiterals, literalsOf } from '../lines/line-case';
import { REMARK, type Literal } from '../lines/literals';
import { isHeadline, isSentence } from '../lines/looks';
import { joiningLists } from './wrapped';

/** What marks the end of a case, other than the number of its values. */
export interface ValueLayout {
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
  /** The line of each literal. */
  lines: number[];
  error?: string;
}

/** Whether a line may be a single number, with marks in it that elsewhere separate two. */
export function mayBeOneNumber(text: string): boolean {
  return /^[-−]?\d{1,3}(?:(?:[,\s]\d{3})+(?:[.,]\d+)?|,\d\d?)$/.test(text);
}

const isNamed = ({ name }: Literal): boolean => name !== undefined && name !== REMARK;

export function valueReader(reading: Reading, layout: ValueLayout): LineReader {
  const { emit, roleOf } = reading;
  const order = neededFields(reading);
  const list = order.find(isList);
  const scalars = order.length - (list ? 1 : 0);
  let draft: Draft | undefined;
  /** The last case, kept back because its answer may follow. */
  let held: CaseRecord | undefined;
  let answerMayFollow = false;
  /** The name that the last case began with, and so the next one will. */
  let firstName: string | undefined;

  function release(): void {
    if (held) emit(held);
    held = undefined;
  }

  /** The first field that a draft lacks. A line of several values may leave its list out. */
  function lackOf({ literals, lines }: Draft): string | undefined {
    if (literals.some(({ name }) => name !== undefined && typeof roleOf(name) === 'object')) {
      const roles = literals.map(({ name }) => name && roleOf(name));
      const unnamed = roles.filter((role) => role === undefined).length;
      return order.filter((field) => !roles.includes(field)).at(unnamed)?.name;
    }
    if (literals.length > 1 && lines[0] === lines.at(-1)) return undefined;
    if (list && layout.brackets && !literals.some(({ shape }) => shape === 'list')) {
      return order[Math.min(literals.length, scalars)].name;
    }
    return order.at(literals.filter(({ name }) => name !== REMARK).length)?.name;
  }

  function finish(): void {
    if (!draft) return;
    const ended = draft;
    const { line, literals, error } = ended;
    draft = undefined;
    release();
    held = attempt(line, () => {
      if (error !== undefined) throw new InputError(error);
      const lack = lackOf(ended);
      if (lack !== undefined) throw new MissingField(`the case ends before its ${lack}`, lack);
      return caseOfLiterals(reading, literals, line);
    });
    // After quoted text, a bare number cannot be the start of the next case.
    answerMayFollow =
      layout.answers || (order[0].kind === 'text' && literals[0].shape === 'quoted');
    if (held.fields) firstName = literals[0].name;
  }

  function add(literals: readonly Literal[], line: number): Draft {
    draft ??= { line, literals: [], lines: [] };
    for (const literal of literals) {
      draft.literals.push(literal);
      draft.lines.push(line);
    }
    return draft;
  }

  /** Named values go on until a name comes again, so that a lost line costs only its own case. */
  function readNamed(literals: readonly Literal[], line: number): void {
    const names = literals.filter(isNamed).map(({ name }) => name);
    const before = draft?.literals ?? [];
    const isNext = layout.ordered && names.includes(firstName) && before.every(isNamed);
    if (isNext || before.some(({ name }) => names.includes(name))) finish();
    add(literals, line);
  }

  /** A list ends its case. If a whole case's worth of values came before, that case lost its list. */
  function readList(literals: readonly Literal[], line: number): void {
    const lost = scalars + (layout.answers ? 1 : 0);
    if (draft && scalars > 0 && draft.literals.length === lost + scalars) {
      const lines = draft.lines.splice(lost);
      const rest = { line: lines[0], literals: draft.literals.splice(lost), lines };
      finish();
      draft = rest;
    }
    add(literals, line);
    finish();
  }

  function readAnswerLine(text: string, line: number): void {
    answerMayFollow = false;
    reading.warnOnce(line, takenAsExpected('the number after each case'));
    if (held?.fields && held.expected === undefined) held = withExpected(held, text);
    else if (!held?.error) reading.warn(line, `${text} is left out`);
    release();
  }

  /** Whether a value cannot belong to the case before it. */
  function standsApart(before: Draft, { shape, text }: Literal): boolean {
    const { length } = before.literals;
    if (lackOf(before) === undefined) return shape !== 'list' || length > scalars;
    // A bare number after quoted letters is the answer of a case that has lost a value.
    const isNumberForText =
      order.at(length)?.kind === 'text' && shape === 'bare' && /^-?\d+$/.test(text);
    return (
      isNumberForText &&
      before.literals.every((one) => one.shape === 'quoted' && /^\D+$/.test(one.text))
    );
  }

  function readUnnamed(literals: readonly Literal[], line: number): void {
    const [first] = literals;
    const several = literals.filter(({ name }) => name === undefined).length > 1;
    if (draft && standsApart(draft, first)) finish();
    if (!draft && answerMayFollow && !several && first.shape === 'bare') {
      if (readAnswer(first.text) !== undefined) {
        readAnswerLine(first.text, line);
        return;
      }
    }
    const awaitsList = list !== undefined && draft?.literals.length === scalars;
    if (several && !(awaitsList && !layout.brackets)) {
      const completes = draft && literals.length + draft.literals.length === order.length;
      if (!completes || literals.at(-1)?.shape !== 'list') finish();
      // `5, 1` is a case, unless its list follows on the next line.
      if (add(literals, line).literals.length !== scalars || !list) finish();
    } else if (first.shape === 'list') {
      readList(literals, line);
    } else {
      const count = add(literals, line).literals.length;
      if (count >= (list && layout.brackets ? 3 * order.length : order.length)) finish();
    }
  }

  function read(text: string, line: number): void {
    if (isBlank(text)) {
      if (layout.blanks) finish();
      return;
    }
    if (!/["'=:[{]/.test(text) && (isHeadline(text) || isSentence(text))) {
      reading.warn(line, `${quote(text)} is left out, since it is no value`);
      return;
    }
    let literals: Literal[];
    try {
      if (text.length > MAX_CASE_LENGTH) throw new InputError(TOO_LONG);
      const isOne = layout.spread && mayBeOneNumber(text);
      literals = isOne ? [{ text, shape: 'bare', gap: '' }] : literalsOf(reading, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      readBroken(text, line, error.message);
      return;
    }
    if (literals.length === 0) return;
    if (isNamed(literals[0])) readNamed(literals, line);
    else readUnnamed(literals, line);
  }

  /** A bad value keeps its place, so that the values after it stay with their own cases. */
  function readBroken(text: string, line: number, error: string): void {
    const isWhole = /^(?:[^\s,;[{=]+[,;\s]+[^\s=]|.*=.*[,;]\s*\w+\s*=)/.test(
      text.slice(0, 4000).trim(),
    );
    if (isWhole || (draft && lackOf(draft) === undefined)) finish();
    const name = /^\s*(\w+)\s*=/.exec(text)?.[1];
    const shape = /[[{]/.test(text) ? 'list' : 'quoted';
    const spoilt = add([{ name, text: '', shape, gap: '' }], line);
    spoilt.error ??= error;
    if (isWhole || lackOf(spoilt) === undefined) finish();
  }

  return joiningLists({
    read,
    pause() {
      if (draft && lackOf(draft) === undefined) finish();
      if (!layout.answers) release();
    },
    flush() {
      finish();
      release();
    },
  });
}
