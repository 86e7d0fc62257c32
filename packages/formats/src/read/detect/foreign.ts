/** The rules for an input that is plainly something other than cases. */
import { Refusal } from '../../refusal';
import { isValid } from '../form';
import { caseOfLine, looksLikeCase, passesAsCase } from '../lines/line-case';
import { isCode, isSentence, isWordy } from '../lines/looks';
import { MOST_TITLES } from '../lines/preamble';
import { isProse, isValueLine } from '../paste/data';
import type { Verdict } from './rule';
import type { Sample } from './sample';

const NOT_TEXT: readonly (readonly [signature: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook or a zip archive; save the sheet as CSV'],
  ['ÐÏ\x11à', 'an Excel workbook; save the sheet as CSV'],
  ['\x1f‹', 'compressed; unpack it first'],
  ['%PDF-', 'a PDF; copy the cases out as text'],
];

/** Why an input that begins with `text` cannot be read in any form, if it cannot. */
export function refusalOfBinary(text: string): Refusal | undefined {
  const binary = NOT_TEXT.find(([signature]) => text.startsWith(signature));
  return binary && new Refusal(`the input is not text but ${binary[1]}`);
}

function dataTest({ reading }: Sample): (text: string) => boolean {
  return (text) => isValueLine(reading, text) || passesAsCase(reading, text);
}

/** A typo or two may look like code, but only among many more cases, and below the first. */
export function isProgram(sample: Sample): boolean {
  const { texts } = sample;
  const isData = dataTest(sample);
  const code = texts.filter((text) => isCode(text) && (text.startsWith('}') || !isData(text)));
  const statements = code.filter((text) => /[a-z]{2}/.test(text));
  if (statements.length === 0 || texts.length < 2) return false;
  if (code.length === 1)
    return texts.every(
      (text) => isWordy(text) && !isValueLine(sample.reading, text) && !/["']/.test(text),
    );
  return code.includes(texts[0]) || code.length > texts.filter(isData).length;
}

export function isSourceCode(sample: Sample): Verdict | undefined {
  if (!isProgram(sample)) return undefined;
  return { refusal: new Refusal('the input looks like source code, not cases', { form: 'paste' }) };
}

/** A few lines of prose above the cases are a title, and a few among them are bad cases. */
export function isArticle(sample: Sample): Verdict | undefined {
  const { texts } = sample;
  const isData = dataTest(sample);
  const kinds = texts.map((text) => (isData(text) ? 'data' : isProse(text) ? 'prose' : 'other'));
  if (!texts.some((text, at) => kinds[at] === 'prose' && isSentence(text))) return undefined;
  const count = (kind: string, from = 0): number =>
    kinds.slice(from).filter((one) => one === kind).length;
  const first = kinds.indexOf('data');
  const [prose, data] = [count('prose'), count('data')];
  if (prose < 2) return undefined;
  const surrounds =
    first > 0 && (first > MOST_TITLES || (count('prose', first) > 0 && prose > data));
  if (first >= 0 && !surrounds && count('prose', first) <= 3 * data) return undefined;
  return { refusal: new Refusal('the input looks like an article, not cases', { form: 'paste' }) };
}

/** Any text has a line or two that would pass as a case. */
export function isMostlyWords({ reading, texts }: Sample): Verdict | undefined {
  const cases = texts.filter((text) => looksLikeCase(reading, text)).length;
  const words = texts.filter((text) => isProse(text) && !passesAsCase(reading, text)).length;
  const hasFault = texts.some((text) => !isValid(reading, caseOfLine(reading, text, 0)));
  if (!hasFault || words <= MOST_TITLES || words <= 3 * cases) return undefined;
  return { refusal: new Refusal('the input looks like text, not cases', { form: 'plain' }) };
}
