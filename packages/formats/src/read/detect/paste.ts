/** The rules for what people copy from a judge. */
import { isList } from '../../case';
import { isBlank, isValid, type LineReader, type Reading } from '../form';
import { looksLikeCase } from '../lines/line-case';
import { isSentence } from '../lines/looks';
import { belowPreamble, countOf, titlesOf } from '../lines/preamble';
import { isField } from '../names';
import { countedReader, GREED_HEADING } from '../paste/counted';
import { assignsField } from '../paste/data';
import { labelOf } from '../paste/labels';
import { labelIn, statementReader } from '../paste/statement';
import { layoutOf } from '../paste/layout';
import { mayBeOneNumber, valueReader } from '../paste/values';
import { isProgram } from './foreign';
import { hasValid, isMostly, tryOn, type Open, type Verdict } from './rule';
import type { Sample } from './sample';

/** `"RB"`, `5`, `{3}`, `5, 1, {3}`, or a part of a list that goes over several lines. */
function isPastedValue(text: string): boolean {
  if (/^(["'])[^"']*\1,?$/.test(text)) return true;
  if (!/^[\d\s,.'_e+−[\]{}-]+$/.test(text)) return false;
  return /[[\]{}]/.test(text) || /^[^ \t,]+,?$/.test(text) || mayBeOneNumber(text);
}

/** Whether the sample has a judge's labels. One `Case 1` alone may be a title, or even a case. */
export function hasLabels({ reading, texts }: Sample): boolean {
  const labelled = texts.filter((text) => {
    const kind = labelIn(reading, text)?.kind;
    return kind !== undefined && kind !== 'aside' && kind !== 'printout';
  });
  const isBareHeading = (text: string): boolean =>
    labelOf(text)?.kind === 'heading' && /^[a-z ]+\d*$/i.test(text);
  return (
    !labelled.every(isBareHeading) ||
    labelled.filter((text) => /^[A-Z][a-z].*\d/.test(text)).length > 1
  );
}

/** In a statement, a mistyped line would pass for prose; a stray label must not bring that about. */
function isMostlyPlain({ reading, texts }: Sample): boolean {
  const hasExample =
    texts.some((text) => labelOf(text)?.kind === 'input') &&
    texts.some((text) => labelOf(text)?.kind === 'output');
  return (
    !hasExample &&
    isMostly(texts, (text) => /^[\w\s*-]+$/.test(text) && looksLikeCase(reading, text))
  );
}

export function isGreedSample(sample: Sample): Verdict | undefined {
  if (!GREED_HEADING.test(sample.text) || sample.texts.some((text) => /["[{:]/.test(text)))
    return undefined;
  return { open: (reading) => sample.unwrap(reading, countedReader(reading, true)) };
}

/** As contests write a list: its count on a line, and then its items. */
export function hasCountedLists(sample: Sample): Verdict | undefined {
  const { reading, texts, lines, extent } = sample;
  const lone = texts.filter((text) => /^-?\d+$/.test(text));
  if (!reading.puzzle.fields.some(isList) || lone.length === 0) return undefined;
  const openCounted = (inner: Reading): LineReader => countedReader(inner, false);
  for (const count of [undefined, countOf(reading, lines, extent === 'all', openCounted)]) {
    const open: Open = (real) =>
      sample.unwrap(real, belowPreamble(real, { titles: [], count }, openCounted));
    const records = tryOn(sample, open);
    // One case of this shape may be three plain lines, of which one is mistyped.
    const isClear = lone.length >= Math.max(2, records.length) && records.length > 0;
    const isExact = records.every(
      (record) => isValid(reading, record) && record.fields && !record.expected,
    );
    if (isClear && isExact && lone.some((text) => text !== '0')) return { open };
  }
  return undefined;
}

export function isStatement(sample: Sample, isForced: boolean): Verdict | undefined {
  const isPage =
    hasLabels(sample) ||
    (isForced && (isProgram(sample) || sample.texts.slice(1).some(isSentence)));
  if (!isPage || (!isForced && isMostlyPlain(sample))) return undefined;
  const open: Open = (reading) => sample.unwrap(reading, statementReader(reading));
  if (isForced) return { open, from: 'paused' };
  const records = tryOn(sample, open);
  const hasInput = sample.texts.some((text) => labelOf(text)?.kind === 'input');
  const hasExample = hasInput || records.some((record) => record.fields && record.expected);
  if (!(hasExample && records.length > 0) && isProgram(sample)) return undefined;
  if (hasValid(sample, records)) return { open, from: 'paused' };
  // The first example may have a typo, or begin at the end of the sample.
  return records.length > 0 || (hasInput && sample.extent !== 'all') ? { open } : undefined;
}

function namesField(reading: Reading, text: string): boolean {
  return (
    assignsField(reading, text) || isField(reading.roleOf(/^(\w+)\s*=(?!>)/.exec(text)?.[1] ?? ''))
  );
}

export function hasValuesOnLines(sample: Sample, isForced: boolean): Verdict | undefined {
  const { reading } = sample;
  const titles = titlesOf(reading, sample.lines);
  const texts = sample.texts.slice(titles.length);
  const isPasted = isMostly(texts, isPastedValue) && texts.some((text) => /^["']|[{[]/.test(text));
  const isNamed = texts.some((text) => namesField(reading, text));
  if (!isForced && ((!isPasted && !isNamed) || isMostlyPlain(sample))) return undefined;

  const below = sample.unwrapped.filter(({ line }) => line > (titles.at(-1)?.line ?? 0));
  const lines = below.slice(below.findIndex(({ text }) => !isBlank(text)));
  const counted = layoutOf(reading, lines.slice(1));
  const count = countOf(reading, lines, sample.extent === 'all', (silent) =>
    valueReader(silent, counted),
  );
  const layout = count ? counted : layoutOf(reading, lines);
  const open: Open = (real) =>
    sample.unwrap(
      real,
      belowPreamble(real, { titles, count }, (inner) => valueReader(inner, layout)),
    );
  return { open, from: hasValid(sample, tryOn(sample, open)) ? 'paused' : 'whole' };
}
