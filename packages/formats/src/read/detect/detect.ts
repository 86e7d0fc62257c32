/** Decides how an input is read, from its start. */
import type { CaseRecord, NamedSchema } from '../../case';
import { Refusal } from '../../refusal';
import type { InputForm } from '../input-forms';
import { isMostly, isWordy, looksLikeCase, passesAsCase } from '../looks';
import { rolesOf } from '../names';
import { isValid, type Reading } from '../reading';
import { FORMS, type Form } from './forms';
import { refusalOfBinary, refusalOfLines, refusalOfText } from './refusals';
import { sampleOf, tryOn, type Extent, type Open, type Sample } from './sample';

export interface DetectOptions {
  /** Default: decided from the first 100 non-empty lines. */
  form?: InputForm;
  /** An input that holds the cases of one of these is refused by that puzzle's name. */
  otherPuzzles?: readonly NamedSchema[];
}

interface Verdict {
  form: Form;
  result: Open | Refusal;
  /** What the reader makes of the sample, and how many of those are valid cases. */
  records: CaseRecord[];
  valid: number;
}

/** JSON and tables may be answered while the sample is still growing. */
const isEarly = ({ flag }: Form): boolean => flag === 'json' || flag === 'csv';

function judge(sample: Sample, forced?: InputForm): Verdict | undefined {
  for (const form of FORMS) {
    if ((forced && form.flag !== forced) || (sample.extent === 'growing' && !isEarly(form)))
      continue;
    const found = form.find(sample, forced !== undefined);
    if (!found) continue;
    const refusal =
      forced || form.isMarked
        ? undefined
        : (refusalOfText(sample) ?? (form.flag === 'plain' ? refusalOfLines(sample) : undefined));
    const result = refusal ?? found;
    const records = result instanceof Refusal ? [] : tryOn(sample, result);
    return {
      form,
      result,
      records,
      valid: records.filter((one) => isValid(sample.reading, one)).length,
    };
  }
  return undefined;
}

/** Whether the part of the sample that has come is enough to go by. */
function isClear(
  { reading, texts, extent }: Sample,
  { form, result, records, valid }: Verdict,
  isForced: boolean,
): boolean {
  if (extent === 'whole' || extent === 'all') return true;
  if (result instanceof Refusal) return false;
  if (isForced && (extent === 'paused' || form.flag === 'json')) return true;
  if (form.flag === 'plain')
    return texts.some((text) => passesAsCase(reading, text) && !isWordy(text));
  return valid > 0 || (extent === 'paused' && isEarly(form) && records.length > 0);
}

/** A refusal, if `other` reads nearly all of the sample, and most of its cases are `faults` here. */
function refusalFor(
  other: NamedSchema,
  { reading, text, extent }: Sample,
  faults: number,
  flag: InputForm,
): Refusal | undefined {
  const sample = sampleOf(
    { ...reading, puzzle: other, defaults: {}, roleOf: rolesOf(other) },
    text,
    extent,
  );
  const { form, records = [], valid = 0 } = judge(sample) ?? {};
  if (!form || valid === 0 || valid * 4 < records.length * 3 || faults * 2 <= valid)
    return undefined;
  // A typo in a plain line can make it a case of another puzzle.
  const mayBeTypos =
    valid < 2 || !isMostly(sample.texts, (line) => looksLikeCase(sample.reading, line));
  if (form.flag === 'plain' && mayBeTypos) return undefined;
  const message = `the input looks like cases of ${other.title}, as ${form.name}`;
  return new Refusal(message, { form: flag, puzzle: other.name });
}

/**
 * How to read the input that begins with `text`, or undefined if more of it must be seen. Throws a
 * `Refusal` for one that is plainly something else.
 */
export function detect(
  reading: Reading,
  text: string,
  extent: Extent,
  options: DetectOptions,
): Open | undefined {
  const { form: forced, otherPuzzles = [] } = options;
  const binary = refusalOfBinary(text);
  if (binary) throw binary;
  const sample = sampleOf(reading, text, extent);
  const verdict = judge(sample, forced);
  if (!verdict || !isClear(sample, verdict, forced !== undefined)) return undefined;
  const { form, result, records, valid } = verdict;
  const faults = result instanceof Refusal ? Infinity : records.length - valid;
  const isInDoubt = !forced && faults > 0 && !(isEarly(form) && valid > 0);
  for (const other of isInDoubt ? otherPuzzles : []) {
    const refusal = refusalFor(other, sample, faults, form.flag);
    if (refusal) throw refusal;
  }
  if (result instanceof Refusal) throw result;
  return result;
}
