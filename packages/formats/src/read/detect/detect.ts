/** Decides how an input is read, by trying the ways of each form on its start. */
import type { NamedSchema } from '../../case';
import { Refusal } from '../../refusal';
import type { InputForm } from '../input-forms';
import { isMostly, isWordy, looksLikeCase, passesAsCase } from '../looks';
import { rolesOf } from '../names';
import type { Reading } from '../reading';
import { FORMS, type Form } from './forms';
import { refusalOf, refusalOfBinary, refusalOfTable } from './refusals';
import { sampleOf, tryOn, type Extent, type Open, type Sample, type Trial } from './sample';

export interface DetectOptions {
  /** Default: decided from the first 100 non-empty lines. */
  form?: InputForm;
  /** An input that holds the cases of one of these is refused by that puzzle's name. */
  otherPuzzles?: readonly NamedSchema[];
}

type Verdict = Trial & { form: Form; refusal?: Refusal };

/** JSON and tables may be answered while the sample is still growing. */
const isEarly = ({ flag }: Form): boolean => flag === 'json' || flag === 'csv';
const faultsOf = ({ records, valid }: Trial): number => records.length - valid;

/** Of a form's ways, the best is the first with the fewest faults. */
function judge(sample: Sample, forced?: InputForm): Verdict | undefined {
  for (const form of FORMS) {
    if (form.flag !== (forced ?? form.flag)) continue;
    if (sample.extent === 'growing' && !isEarly(form)) break;
    const trials = form.ways(sample, forced !== undefined).map((open) => tryOn(sample, open));
    const best = trials.sort((a, b) => faultsOf(a) - faultsOf(b)).at(0);
    if (!best || (!(forced && isEarly(form)) && form.explains?.(best, sample) === false)) continue;
    const refusal = forced || form.explains ? undefined : refusalOf(sample, form.flag);
    return { ...best, form, refusal };
  }
  return undefined;
}

/** Whether the part of the sample that has come is enough to go by. */
function isClear({ reading, texts, extent }: Sample, verdict: Verdict, isForced: boolean): boolean {
  const { form, refusal, records, valid } = verdict;
  if (refusal || (isForced && extent === 'paused')) return !refusal;
  if (form.flag === 'plain')
    return texts.some((one) => passesAsCase(reading, one) && !isWordy(one));
  return valid > 0 || (records.length > 0 && isEarly(form) && (isForced || extent === 'paused'));
}

/** A refusal, if `other` reads nearly all of the sample, and most of its cases are faults here. */
function refusalFor(other: NamedSchema, ours: Sample, verdict: Verdict): Refusal | undefined {
  const reading = { ...ours.reading, puzzle: other, defaults: {}, roleOf: rolesOf(other) };
  const sample = sampleOf(reading, ours.text, ours.extent);
  const { form, refusal, records = [], valid = 0 } = judge(sample) ?? {};
  if (!form || refusal || valid === 0 || valid * 4 < records.length * 3) return undefined;
  if (!verdict.refusal && faultsOf(verdict) * 2 <= valid) return undefined;
  // A typo in a plain line can make it a case of another puzzle.
  const mayBeTypos = valid < 2 || !isMostly(sample.texts, (text) => looksLikeCase(reading, text));
  if (form.flag === 'plain' && mayBeTypos) return undefined;
  const message = `the input looks like cases of ${other.title}, as ${form.name}`;
  return new Refusal(message, { form: verdict.form.flag, puzzle: other.name });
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
  const isWhole = extent === 'whole' || extent === 'all';
  if (!isWhole && !(verdict && isClear(sample, verdict, forced !== undefined))) return undefined;
  if (!verdict) throw refusalOfTable(sample);
  const isSure =
    !verdict.refusal && (faultsOf(verdict) === 0 || (isEarly(verdict.form) && verdict.valid > 0));
  const refusals =
    forced || isSure ? [] : otherPuzzles.map((one) => refusalFor(one, sample, verdict));
  const refusal = refusals.find(Boolean) ?? verdict.refusal;
  if (refusal) throw refusal;
  return verdict.open;
}
