/** How the form of an input is decided. To teach the readers a new one, add a rule here. */
import type { InputForm } from '../input-forms';
import { isArticle, isMostlyWords, isSourceCode } from './foreign';
import { holdsJson, startsAsJson } from './json';
import { hasCountedLists, hasValuesOnLines, isGreedSample, isStatement } from './paste';
import { isPlain, lacksValues } from './plain';
import type { Rule, Verdict } from './rule';
import type { Sample } from './sample';
import { hasHeader, hasPartialHeader, hasUnknownHeader } from './table';

/** The first rule that explains the sample decides. Each form has one that explains any, if forced. */
const RULES: readonly Rule[] = [
  { name: 'JSON', form: 'json', judge: startsAsJson, isEarly: true },
  { name: 'a table', form: 'csv', judge: hasHeader, isEarly: true },
  { name: 'JSON below other text', form: 'json', judge: holdsJson },
  { name: 'a Greed sample', form: 'paste', judge: isGreedSample },
  { name: "a judge's statement", form: 'paste', judge: isStatement },
  { name: 'source code', judge: isSourceCode },
  { name: 'an article', judge: isArticle },
  { name: 'counted lists', form: 'paste', judge: hasCountedLists },
  { name: "a judge's arguments", form: 'paste', judge: hasValuesOnLines },
  { name: 'a table that lacks a column', judge: hasPartialHeader },
  { name: 'a table of unknown columns', judge: hasUnknownHeader },
  { name: 'other text', judge: isMostlyWords },
  { name: 'lines that lack a value', judge: lacksValues },
  { name: 'plain lines', form: 'plain', judge: isPlain },
];

/** The first rule that explains the sample, of the `forced` form if there is one. */
export function applyRules(
  sample: Sample,
  forced?: InputForm,
): { rule: Rule; verdict: Verdict } | undefined {
  for (const rule of RULES) {
    if (forced !== undefined && rule.form !== forced) continue;
    if (sample.extent === 'growing' && !rule.isEarly) break;
    const verdict = rule.judge(sample, forced !== undefined);
    if (verdict) return { rule, verdict };
  }
  return undefined;
}
