/** Finds what marks the end of a case among values that stand on lines of their own. */
import { isBlank, isValid, readLines, rehearse, type Line, type Reading } from '../form';
import { valueReader, type ValueLayout } from './values';

/** The layout that explains `lines` with the fewest faults; of equals, the most careful. */
export function layoutOf(reading: Reading, lines: readonly Line[]): ValueLayout {
  const brackets = lines.some(({ text }) => /[[{]/.test(text));
  const spread = lines.some(({ text }) => /^\s*[[{]/.test(text));
  const hasBlanks = lines.slice(1, -1).some(({ text }) => isBlank(text));
  const hasNames = lines.length > 2 && lines.some(({ text }) => /[=:]/.test(text));
  const layouts = (hasBlanks ? [true, false] : [false]).flatMap((blanks) =>
    (brackets ? [false, true] : [false]).flatMap((answers) =>
      (hasNames ? [true, false] : [true]).map((ordered) => ({
        blanks,
        brackets,
        spread,
        answers,
        ordered,
      })),
    ),
  );
  if (layouts.length === 1) return layouts[0];
  const faults = layouts.map((layout) => {
    const records = rehearse(reading, (silent) => readLines(valueReader(silent, layout), lines));
    const faulty = records.filter(
      (record) =>
        !isValid(reading, record) || (layout.answers && record.fields && !record.expected),
    );
    return faulty.length;
  });
  return layouts[faults.indexOf(Math.min(...faults))];
}
