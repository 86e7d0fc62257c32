/** What a rule of detection is, and what rules share. */
import type { CaseRecord } from '../../case';
import type { Refusal } from '../../refusal';
import { isValid, rehearse, type FormReader, type Reading } from '../form';
import type { InputForm } from '../input-forms';
import type { Extent, Sample } from './sample';

/** Opens the reader of an input, which is then given all of it, from its first line. */
export type Open = (reading: Reading) => FormReader;

/** How to read an input, or why it is not read. */
export type Verdict = ({ open: Open } | { refusal: Refusal }) & {
  /** How much of the input must be known before this holds. Default: the `whole` sample. */
  from?: Extent;
};

export interface Rule {
  name: string;
  /** The form that it reads. A rule that only refuses has none. */
  form?: InputForm;
  /** It may decide while the sample is still growing. */
  isEarly?: boolean;
  /** Undefined if the rule does not explain the sample. `isForced` says that the user named its form. */
  judge(sample: Sample, isForced: boolean): Verdict | undefined;
}

export function isMostly(texts: readonly string[], isKind: (text: string) => boolean): boolean {
  return texts.filter(isKind).length * 2 > texts.length;
}

/** The records that a way of reading makes of the sample. */
export function tryOn({ reading, text, extent }: Sample, open: Open): CaseRecord[] {
  return rehearse(reading, (silent) => {
    const reader = open(silent);
    reader.push(text);
    if (extent === 'all') reader.end();
    else reader.pause?.();
  });
}

export function hasValid({ reading }: Sample, records: readonly CaseRecord[]): boolean {
  return records.some((record) => isValid(reading, record));
}
