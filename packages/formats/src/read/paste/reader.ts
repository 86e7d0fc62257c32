import { InputError } from '@puzzles/engine';
import { lineFields, MAX_CASE_LENGTH, type CaseRecord } from '../../case';
import { attempt, isBlank, TOO_LONG, type LineReader, type Reading } from '../form';
import { fieldsOfLiterals } from '../literal-fields';
import { scanLiterals, type Literal } from '../literals';
import { isField, rolesOf } from '../names';
import { caseOfLine, withExpected } from '../plain';
import { classify, continuesList, isUnfinished, startsAsValue } from './lines';

/** A case whose values are still arriving. */
interface Draft {
  line: number;
  literals: Literal[];
  /** A value that a later line completes. */
  unfinished: string;
  /** Whether that value is a list, rather than one of which only `name =` has come. */
  inList?: boolean;
  error?: string;
}

/**
 * What people copy from LeetCode and TopCoder. In a `statement` the cases are labelled and prose
 * lies between them. Otherwise every line is data, a whole case or one value of one.
 */
export function pasteReader({ puzzle, emit }: Reading, statement: boolean): LineReader {
  const fieldsOf = fieldsOfLiterals(puzzle);
  const caseOf = caseOfLine(puzzle);
  const roleOf = rolesOf(puzzle);
  const order = lineFields(puzzle);

  let draft: Draft | undefined;
  /** The last case, kept back because its answer may follow. */
  let held: CaseRecord | undefined;
  let answerFollows = false;
  /** Where every case so far had a label, only a label begins the next: `36` may be prose. */
  let labelled = false;
  let headed = false;
  let seenCase = false;

  function release(): void {
    if (held) emit(held);
    held = undefined;
    answerFollows = false;
  }

  function hold(record: CaseRecord): void {
    release();
    held = record;
    seenCase = true;
    headed = false;
  }

  function take(into: Draft, text: string): void {
    into.unfinished = '';
    into.inList = false;
    try {
      for (const literal of scanLiterals(text)) into.literals.push(literal);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The bad value keeps its place, so that the values after it stay with their own cases.
      into.error ??= error.message;
      into.literals.push({ value: '', bare: true });
    }
  }

  function finish(): void {
    if (!draft) return;
    if (draft.unfinished) take(draft, draft.unfinished);
    const { line, literals, error } = draft;
    draft = undefined;
    const missing = order.at(literals.length);
    const fault = error ?? (missing && `the case ends before its ${missing.name}`);
    hold(
      fault ? { line, error: fault } : attempt(line, () => ({ line, fields: fieldsOf(literals) })),
    );
  }

  function extend(into: Draft, text: string): void {
    const goesOn = into.inList ? !/[\]}]/.test(text) : isUnfinished(text);
    const whole = into.unfinished ? `${into.unfinished} ${text}` : text;
    if (whole.length > MAX_CASE_LENGTH) {
      into.error = TOO_LONG;
      into.unfinished = '{';
      into.inList = true;
    } else if (goesOn) {
      into.unfinished = whole;
      into.inList = !text.endsWith('=');
    } else {
      take(into, whole);
      // A list is the last value of a case, so a case that lost a line does not take the next one's.
      const endsInList = typeof into.literals.at(-1)?.value === 'object';
      if (into.literals.length >= order.length || endsInList) finish();
    }
  }

  function begin(text: string, line: number): void {
    release();
    draft = { line, literals: [], unfinished: '' };
    if (text) extend(draft, text);
  }

  function namesField(text: string): boolean {
    return isField(roleOf(/^(\w{1,40})\s*=/.exec(text)?.[1] ?? ''));
  }

  /** Whether a line holds several values, and so is a case by itself rather than a part of one. */
  function isWholeCase(text: string): boolean {
    if (isUnfinished(text) || text.includes('=')) return text.includes('=>');
    return /^(?:"[^"]*"|[^\s,;"{[]+)[\s,;]+[^\s,;]/.test(text);
  }

  function isProse(text: string): boolean {
    if (namesField(text)) return false;
    if (!statement) return !seenCase && !draft && /^\p{L}[^"{[]*$/u.test(text);
    if (draft) return false;
    return (labelled && !headed) || !startsAsValue(text) || /^\w+\s*=|<=|->/.test(text);
  }

  function readValues(text: string, line: number): void {
    if (draft?.unfinished) {
      if (!draft.inList || continuesList(text)) {
        extend(draft, text);
        return;
      }
      finish();
    }
    if (isProse(text)) {
      release();
    } else if (!statement && isWholeCase(text)) {
      finish();
      hold(caseOf(text, line));
    } else if (draft) {
      extend(draft, text);
    } else {
      begin(text, line);
    }
  }

  function readAnswer(text: string): void {
    answerFollows = text === '';
    if (text && held?.fields) held = withExpected(held, text.replace(/^[`"]|[`".]$/g, ''));
  }

  return {
    read(raw, line) {
      if (isBlank(raw)) return;
      const found = classify(raw.trim());
      if (found.kind === 'opening') {
        // `Input` straight after `1)` labels the same case.
        if (draft?.literals.length === 0 && !draft.unfinished) draft = undefined;
        finish();
        release();
        labelled = true;
        headed = !found.needsCase;
        if (found.needsCase) begin(found.rest, line);
      } else if (found.kind === 'answer') {
        finish();
        readAnswer(found.rest);
      } else if (answerFollows) {
        readAnswer(found.rest);
      } else {
        readValues(found.rest, line);
      }
    },
    pause() {
      if (!statement || (held?.fields && held.expected !== undefined)) release();
    },
    flush() {
      finish();
      release();
    },
  };
}
