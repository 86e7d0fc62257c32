/** The rules for JSON, and for the literals of Python and JavaScript. */
import { quote } from '@puzzles/engine/solver';
import { jsonReader } from '../json/reader';
import { titlesOf } from '../lines/preamble';
import { isCode } from '../lines/looks';
import { hasLabels } from './paste';
import { hasValid, isMostly, tryOn, type Open, type Verdict } from './rule';
import type { Sample } from './sample';

/** Comments, a Markdown fence and a declaration such as `cases =` may come first. */
const LEAD =
  /^(?:\s*(?:\/\/|#|```).*\n){0,100}\s*(?:(?:[\w.]+ ){0,3}[\w.]+(?:: ?[\w<>[\], ]{1,80}?)? ?= *(?=\[\s*(?:[[({#/]))|export default )?/;
/** `{"board"`, `{board:`, `[[`, `["G"`, `[5,`; not the `{"G", "GG"}` of a table in source code. */
const START =
  /^(?:\{\s*(?:["'](?![^"'\n]*["']\s*[,}])|\}|\w+\s*:|[#/])|\[\s*(?:[[{("'\]#/]|-?\d[\d.eE+_n]*\s*,))/;
const JSON_LINE =
  /^(?:\{\s*(?:["'](?![^"']*["']\s*[,}])|\w+\s*:|$)|\[\s*(?:[{"']|-?\d+\s*,.*\[)|"[^"]*"\s*:|\}\s*,?$)/;

/** Reads JSON below its title. */
function openerOf({ reading, written }: Sample): Open {
  const start = written.findIndex(({ text }) => /^\s*[[{#/]|=\s*\[/.test(text));
  const titles = titlesOf(reading, [
    ...written.slice(0, Math.max(0, start)),
    { text: '0', line: 0 },
  ]);
  const lastTitle = titles.at(-1)?.line ?? 0;
  return (real) => {
    for (const { text, line } of titles)
      real.warn(line, `${quote(text.trim())} is read as a title`);
    return jsonReader({
      ...real,
      emit: (record) => (record.line > lastTitle ? real.emit(record) : undefined),
    });
  };
}

const isProgramOrPage = (sample: Sample): boolean =>
  hasLabels(sample) ||
  sample.texts.filter((text) => isCode(text) && !/^[[\]{}"']/.test(text)).length > 1;

export function startsAsJson(sample: Sample, isForced: boolean): Verdict | undefined {
  const start = sample.text.slice(0, 2 ** 16);
  const body = start.slice(LEAD.exec(start)?.[0].length);
  if (!isForced && !START.test(body)) return undefined;
  if (isForced || hasValid(sample, tryOn(sample, jsonReader)))
    return { open: jsonReader, from: 'growing' };
  return isProgramOrPage(sample) ? undefined : { open: jsonReader, from: 'paused' };
}

export function isMostlyJson(sample: Sample): Verdict | undefined {
  const texts = sample.written.map(({ text }) => text.slice(0, 4000).trim());
  const first = texts.findIndex((text) => /^[[{]/.test(text));
  const isBelowTitle =
    first > 0 && first <= 3 && START.test(texts.slice(first, first + 2).join('\n'));
  if (!isBelowTitle && !isMostly(texts, (text) => JSON_LINE.test(text))) return undefined;
  if (isProgramOrPage(sample)) return undefined;
  const open = openerOf(sample);
  if (!isMostly(texts, (text) => JSON_LINE.test(text))) {
    const records = tryOn(sample, open);
    if (!hasValid(sample, records) || !records[0].fields) return undefined;
  }
  return { open, from: 'paused' };
}
