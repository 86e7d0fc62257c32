/** Tells what an input is that bears the marks of no form, if it is plainly something else. */
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, sharedField } from '../../case';
import { Refusal } from '../../refusal';
import type { InputForm } from '../input-forms';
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
import { isValid, neededFields, type Line } from '../reading';
import { faultOf, findHeader } from '../table/header';
import { cellsOf, DELIMITERS, type Delimiter } from '../table/rows';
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
function isText(sample: Sample): boolean {
  const { reading, texts } = sample;
  const data = texts.filter((text) => mayBeData(sample, text));
  const prose = texts.filter((text) => isProse(text) && !data.includes(text));
  const faults = prose.filter((text) => !isValid(reading, tryLine(reading, text)));
  if (faults.length === 0 || prose.length < (prose.some(isSentence) ? 2 : MOST_TITLES + 1))
    return false;
  const first = texts.indexOf(data[0]);
  const below = texts.slice(first).filter((text) => prose.includes(text)).length;
  if (first < 0 || below > 3 * data.length) return true;
  return first > MOST_TITLES || (first > 0 && below > 0 && prose.length > data.length);
}

/** Why no row of the sample can be read under a header. */
export function refusalOfTable({ reading, lines }: Sample, unknown?: Line): Refusal {
  const partial = findHeader(reading, lines);
  const names = lineFields(reading.puzzle).map(({ name }) => name);
  const what = unknown
    ? `${quote(unknown.text)} looks like a header, but does not name`
    : 'no header in the first 100 lines names';
  const message = `${what} the fields: ${names.join(', ')}`;
  return (
    (partial && faultOf(partial)) ??
    new Refusal(message, unknown && { form: 'plain' }, unknown?.line)
  );
}

/** A title in columns. Under names that are not known, their order is not known either. */
function unknownHeaderIn({ reading, lines }: Sample): Line | undefined {
  const at = titlesOf(reading, lines).length - 1;
  const least = Math.max(2, neededFields(reading).filter((field) => !isList(field)).length);
  const isDelimited = (delimiter: Delimiter): boolean =>
    [at, at + 1].every(
      (row) => cellsOf(lines[row].text, delimiter).filter(Boolean).length >= least,
    );
  return at >= 0 && DELIMITERS.slice(0, -1).some(isDelimited) ? lines[at] : undefined;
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

/** Why the sample is not in the form of `flag`, which has no marks of its own, if it is not. */
export function refusalOf(sample: Sample, flag: InputForm): Refusal | undefined {
  if (isProgram(sample))
    return new Refusal('the input looks like source code, not cases', { form: 'paste' });
  const form = sample.texts.some(isSentence) ? 'paste' : 'plain';
  if (isText(sample))
    return new Refusal('the input looks like text or an article, not cases', { form });
  if (flag !== 'plain') return undefined;
  const unknown = unknownHeaderIn(sample);
  if (unknown ?? findHeader(sample.reading, sample.lines)) return refusalOfTable(sample, unknown);
  return refusalOfShortLines(sample);
}
