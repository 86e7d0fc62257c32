/** Decides how an input is read, from its start. */
import type { NamedSchema } from '../../case';
import { Refusal } from '../../refusal';
import { isValid, silentReading, type Reading } from '../form';
import type { InputForm } from '../input-forms';
import { looksLikeCase } from '../lines/line-case';
import { refusalOfBinary } from './foreign';
import { isMostly, tryOn, type Open, type Verdict } from './rule';
import { applyRules } from './rules';
import { EXTENTS, sampleOf, type Extent, type Sample } from './sample';

export interface DetectOptions {
  /** Default: decided from the first 100 non-empty lines. */
  form?: InputForm;
  /** An input that holds the cases of one of these is refused by that puzzle's name. */
  otherPuzzles?: readonly NamedSchema[];
}

/** How many records of the sample are no valid cases. */
function faultsOf(sample: Sample, verdict: Verdict): number {
  if (!('open' in verdict)) return Infinity;
  return tryOn(sample, verdict.open).filter((record) => !isValid(sample.reading, record)).length;
}

/** A refusal, if `other` reads nearly all of the sample, and most of its cases are `faults` here. */
function refusalFor(
  other: NamedSchema,
  { text, extent }: Sample,
  faults: number,
  form: InputForm,
): Refusal | undefined {
  const sample = sampleOf(silentReading(other), text, extent);
  const { rule, verdict } = applyRules(sample) ?? {};
  if (!rule || !verdict || !('open' in verdict)) return undefined;
  const records = tryOn(sample, verdict.open);
  const valid = records.filter((record) => isValid(sample.reading, record)).length;
  if (valid === 0 || valid * 4 < records.length * 3 || faults * 2 <= valid) return undefined;
  // A typo in a plain line can make it a case of another puzzle.
  const mayBeTypos =
    valid < 2 || !isMostly(sample.texts, (line) => looksLikeCase(sample.reading, line));
  if (rule.form === 'plain' && mayBeTypos) return undefined;
  return new Refusal(`the input looks like cases of ${other.title}, as ${rule.name}`, {
    form,
    puzzle: other.name,
  });
}

/**
 * How to read the input that begins with `text`, or undefined if more of it must be seen. Throws a
 * `Refusal` for one that is plainly something else.
 */
export function detect(
  reading: Reading,
  text: string,
  extent: Extent,
  { form, otherPuzzles = [] }: DetectOptions,
): Open | undefined {
  const binary = refusalOfBinary(text);
  if (binary) throw binary;
  const sample = sampleOf(reading, text, extent);
  const ruling = applyRules(sample, form);
  if (!ruling) return undefined;
  const { rule, verdict } = ruling;
  const { from = 'whole' } = verdict;
  if (EXTENTS.indexOf(extent) < EXTENTS.indexOf(from)) return undefined;
  const isInDoubt = form === undefined && from !== 'growing' && otherPuzzles.length > 0;
  const faults = isInDoubt ? faultsOf(sample, verdict) : 0;
  for (const other of faults > 0 ? otherPuzzles : []) {
    const refusal = refusalFor(other, sample, faults, rule.form ?? 'plain');
    if (refusal) throw refusal;
  }
  if ('refusal' in verdict) throw verdict.refusal;
  return verdict.open;
}
