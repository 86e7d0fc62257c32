/** The rules for a table under a header. */
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields } from '../../case';
import { Refusal } from '../../refusal';
import { byLines, isValid, neededFields, type Line } from '../form';
import { isCode } from '../lines/looks';
import { titlesOf } from '../lines/preamble';
import { labelOf } from '../paste/labels';
import { faultOf, findHeader, type Header } from '../table/header';
import { tableReader } from '../table/reader';
import { mayHideIndex, withoutMarker, withRowIndex } from '../table/row-index';
import { cellsOf } from '../table/rows';
import { isProgram } from './foreign';
import { hasLabels } from './paste';
import { hasValid, tryOn, type Open, type Verdict } from './rule';
import type { Sample } from './sample';

interface Table {
  header: Header;
  open: Open;
  /** Whether the first row is a valid case, and nothing above the header speaks against a table. */
  isSure: boolean;
  /** Whether more rows could change how it is read. */
  needsRows: boolean;
}

const namesOf = ({ reading }: Sample): string =>
  lineFields(reading.puzzle)
    .map(({ name }) => name)
    .join(', ');

function tableIn(
  sample: Sample,
  lines: readonly Line[],
  wrap: Sample['unwrap'],
): Table | undefined {
  const found = findHeader(sample.reading, lines);
  if (!found) return undefined;
  const at = lines.findIndex(({ text }) => text === found.text);
  const above = lines.slice(0, at).map(({ text }) => text.trim());
  const rows = lines.slice(at + 1).filter(({ text }) => !/^[\s=+|:-]*$/.test(text));
  const header = withRowIndex(withoutMarker(found, rows), rows);
  // Whether rows are numbered shows only in several of them.
  const needsRows =
    (found.delimiter === ' ' && !found.columns[0].role) ||
    rows.slice(0, 1).some((row) => mayHideIndex(header, row));
  const open: Open = (reading) => wrap(reading, tableReader(reading, header));
  const isBelowOther =
    above.filter(isCode).length > 1 ||
    above.some((text) => labelOf(text)?.kind === 'input' && /["{=]/.test(text));
  const first = faultOf(header) || isBelowOther ? undefined : tryOn(sample, open).at(0);
  return { header, open, needsRows, isSure: first !== undefined && isValid(sample.reading, first) };
}

/** Cells are unwrapped one by one, so that a note stays as it is. HTML must come off the lines. */
function bestTable(sample: Sample): (Table & { isAsWritten: boolean }) | undefined {
  const written = tableIn(sample, sample.written, (reading, reader) => byLines(reader, reading));
  const isWhole = written?.header.missing.length === 0;
  if (isWhole && written.isSure) return { ...written, isAsWritten: true };
  const unwrapped = tableIn(sample, sample.lines, sample.unwrap);
  if (unwrapped && !written) return { ...unwrapped, isAsWritten: false };
  if (!written) return undefined;
  const isBetter =
    unwrapped &&
    (unwrapped.header.missing.length < written.header.missing.length ||
      (unwrapped.isSure && !hasValid(sample, tryOn(sample, written.open))));
  return isBetter ? { ...unwrapped, isAsWritten: false } : { ...written, isAsWritten: true };
}

function verdictOn({ header, open }: Table): Verdict {
  const refusal = faultOf(header);
  return refusal ? { refusal } : { open };
}

export function hasHeader(sample: Sample, isForced: boolean): Verdict | undefined {
  const table = bestTable(sample);
  if (!table) {
    if (!isForced) return undefined;
    return {
      refusal: new Refusal(`no header in the first 100 lines names the fields: ${namesOf(sample)}`),
    };
  }
  const { header, open, isSure, isAsWritten } = table;
  if (isSure && header.missing.length === 0) {
    return { open, from: isAsWritten && !table.needsRows ? 'growing' : 'paused' };
  }
  if (isForced) return verdictOn(table);
  if (!header.missing.every(isList) || hasLabels(sample) || isProgram(sample)) return undefined;
  return {
    ...verdictOn(table),
    from: sample.lines.at(-1)?.line === header.line ? 'whole' : 'paused',
  };
}

/** A header that names only some of the fields is refused by name, not solved as a case. */
export function hasPartialHeader(sample: Sample): Verdict | undefined {
  const table = bestTable(sample);
  return table && verdictOn(table);
}

/** Under names that are not known, the order of the columns is not known either. */
export function hasUnknownHeader(sample: Sample): Verdict | undefined {
  const { reading, lines } = sample;
  const titles = titlesOf(reading, lines);
  const header = titles.at(-1);
  if (!header) return undefined;
  const least = Math.max(2, neededFields(reading).filter((field) => !isList(field)).length);
  const isDelimited = (['\t', ';', ',', '|'] as const).some((delimiter) =>
    [header, lines[titles.length]].every(
      ({ text }) => (cellsOf(text, delimiter) ?? []).filter(Boolean).length >= least,
    ),
  );
  if (!isDelimited) return undefined;
  const message = `${quote(header.text)} looks like a header, but does not name the fields: ${namesOf(sample)}`;
  return { refusal: new Refusal(message, { form: 'plain' }, header.line) };
}
