/** Tells what an input is that bears the marks of no form, if it is plainly something else. */
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, sharedField } from '../../case';
import { Refusal } from '../../refusal';
import { titlesOf } from '../lines/preamble';
import {
  isCode,
  isMostly,
  isProse,
  isSentence,
  isValueLine,
  isWordy,
  passesAsCase,
  tryLine,
} from '../looks';
import { isValid, neededFields } from '../reading';
import { faultOf, findHeader } from '../table/header';
import { cellsOf, DELIMITERS } from '../table/rows';
import type { Sample } from './sample';

/** More lines of words than this are no title. */
const MOST_TITLES = 5;

const NOT_TEXT: readonly (readonly [signature: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook or a zip archive; give the file itself'],
  ['ÐÏ\x11à', 'an old or a locked Excel workbook; save it as .xlsx with no password'],
  ['\x1f‹', 'compressed; unpack it first'],
  ['%PDF-', 'a PDF; copy the cases out as text'],
];

/** Why an input that begins with `text` cannot be read in any form, if it cannot. */
export function refusalOfBinary(text: string): Refusal | undefined {
  const binary = NOT_TEXT.find(([signature]) => text.startsWith(signature));
  return binary && new Refusal(`the input is not text but ${binary[1]}`);
}

export const namesOf = ({ reading }: Sample): string =>
  lineFields(reading.puzzle)
    .map(({ name }) => name)
    .join(', ');

const mayBeData = ({ reading }: Sample, text: string): boolean =>
  isValueLine(reading, text) || passesAsCase(reading, text);

/** A typo or two may look like code, but only among many more cases, and below the first. */
export function isProgram(sample: Sample): boolean {
  const { texts, reading } = sample;
  const code = texts.filter(
    (text) => isCode(text) && (text.startsWith('}') || !mayBeData(sample, text)),
  );
  if (!code.some((text) => /[a-z]{2}/.test(text)) || texts.length < 2) return false;
  if (code.length === 1)
    return texts.every(
      (text) => isWordy(text) && !isValueLine(reading, text) && !/["']/.test(text),
    );
  return (
    code.includes(texts[0]) || code.length > texts.filter((text) => mayBeData(sample, text)).length
  );
}

/** A few lines of prose above the cases are a title, and a few among them are bad cases. */
function isArticle(sample: Sample): boolean {
  const { texts } = sample;
  const first = texts.findIndex((text) => mayBeData(sample, text));
  const isText = (text: string): boolean => isProse(text) && !mayBeData(sample, text);
  const prose = texts.filter(isText);
  if (prose.length < 2 || !prose.some(isSentence)) return false;
  const data = texts.filter((text) => mayBeData(sample, text)).length;
  const below = texts.slice(first).filter(isText).length;
  return (
    first < 0 ||
    first > MOST_TITLES ||
    below > 3 * data ||
    (first > 0 && below > 0 && prose.length > data)
  );
}

export function refusalOfText(sample: Sample): Refusal | undefined {
  const what = isProgram(sample) ? 'source code' : isArticle(sample) && 'an article';
  return what
    ? new Refusal(`the input looks like ${what}, not cases`, { form: 'paste' })
    : undefined;
}

/** Under names that are not known, the order of the columns is not known either. */
function refusalOfHeader(sample: Sample): Refusal | undefined {
  const { reading, lines } = sample;
  const partial = findHeader(reading, lines);
  if (partial) return faultOf(partial);
  const at = titlesOf(reading, lines).length - 1;
  const least = Math.max(2, neededFields(reading).filter((field) => !isList(field)).length);
  const isDelimited = DELIMITERS.some(
    (delimiter) =>
      at >= 0 &&
      delimiter !== ' ' &&
      lines
        .slice(at, at + 2)
        .every(({ text }) => cellsOf(text, delimiter).filter(Boolean).length >= least),
  );
  if (!isDelimited) return undefined;
  const message = `${quote(lines[at].text)} looks like a header, but does not name the fields: ${namesOf(sample)}`;
  return new Refusal(message, { form: 'plain' }, lines[at].line);
}

/** Any text has a line or two that would pass as a case. */
function refusalOfWords({ reading, texts }: Sample): Refusal | undefined {
  const others = texts.filter((text) => !passesAsCase(reading, text));
  const words = others.filter(isProse).length;
  if (words <= MOST_TITLES || words <= 3 * (texts.length - others.length)) return undefined;
  if (others.every((text) => isValid(reading, tryLine(reading, text)))) return undefined;
  return new Refusal('the input looks like text, not cases', { form: 'plain' });
}

/** Lines that each lack a value need it from a flag, or are cases spread over several lines. */
function refusalOfShortLines({ reading, lines, texts: all }: Sample): Refusal | undefined {
  const texts = all.slice(titlesOf({ ...reading, defaults: {} }, lines).length);
  const lacks = texts
    .map((text) => tryLine(reading, text))
    .map((one) => (one.fields ? undefined : one.remedy?.field));
  const [field, second] = lacks;
  if (field === undefined || second === undefined || !isMostly(lacks, Boolean)) return undefined;
  const isShared = field === sharedField(reading.puzzle)?.name;
  // One whole case among them shows that the others are mistyped.
  if (isShared && texts.some((text) => passesAsCase(reading, text))) return undefined;
  return new Refusal(`the lines have no ${field}`, isShared ? { field } : { form: 'paste' });
}

/** Why an input is no plain lines either. */
export function refusalOfLines(sample: Sample): Refusal | undefined {
  return refusalOfHeader(sample) ?? refusalOfWords(sample) ?? refusalOfShortLines(sample);
}
