/** The rules for lines that hold a case each, or would if they had all their values. */
import { lineFields, sharedField } from '../../case';
import { Refusal } from '../../refusal';
import { isValid, type Line } from '../form';
import { isWordy } from '../lines/looks';
import { plainLayoutOf } from '../lines/layout';
import { caseOfLine, passesAsCase } from '../lines/line-case';
import { areNumbered, numberedWarning } from '../lines/numbering';
import { plainReader } from '../lines/plain';
import { belowPreamble, countOf, titlesOf } from '../lines/preamble';
import { isMostly, type Open, type Verdict } from './rule';
import type { Sample } from './sample';

/** Lines that each lack a value are boards with no hand, or cases spread over several lines. */
export function lacksValues({ reading, lines, texts: all }: Sample): Verdict | undefined {
  const lackOf = (text: string): string | undefined => {
    const record = caseOfLine(reading, text, 0);
    return record.fields ? undefined : record.remedy?.field;
  };
  const isShort = (text: string): boolean => lackOf(text) !== undefined;
  const texts = all.slice(titlesOf({ ...reading, defaults: {} }, lines).length);
  if (texts.length < 2 || !texts.slice(0, 2).every(isShort) || !isMostly(texts, isShort))
    return undefined;
  const field = lackOf(texts[0]);
  const isShared = field === sharedField(reading.puzzle)?.name;
  // One whole case among them shows that the others are mistyped.
  if (isShared && texts.some((text) => passesAsCase(reading, text))) return undefined;
  const message = `the lines have no ${field ?? ''}`;
  return { refusal: new Refusal(message, isShared ? { field } : { form: 'paste' }) };
}

export function isPlain(sample: Sample, isForced: boolean): Verdict {
  const { reading, extent } = sample;
  const titles = titlesOf(reading, sample.lines).filter(
    // The user who names the form means every line that can be a case as one.
    ({ text }) => !isForced || !isValid(reading, caseOfLine(reading, text, 0)),
  );
  const lines = sample.lines.slice(titles.length);
  const layout = plainLayoutOf(reading, lines, isForced);
  const count = countOf(reading, lines, extent === 'all', (silent) => plainReader(silent, layout));
  const isClear =
    isForced || sample.texts.some((text) => passesAsCase(reading, text) && !isWordy(text));
  const rows = lines.slice(count ? 1 : 0);
  const order = lineFields(reading.puzzle);
  const hasSpareValue = ({ text }: Line): boolean =>
    text.trim().split(/[\s,;|]+/, order.length).length === order.length;
  const mayBeIndexed = areNumbered(rows) && rows.every(hasSpareValue);

  const open: Open = (real) => {
    const reader = belowPreamble(real, { titles, count }, (inner) => plainReader(inner, layout));
    if (mayBeIndexed) real.warn(rows[0].line, numberedWarning(order[0].name));
    return sample.unwrap(real, reader);
  };
  return { open, from: isClear ? 'paused' : 'whole' };
}
